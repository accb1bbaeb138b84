"""The command line. Each module here but `options` holds the command of its name."""

import importlib
import io
import pkgutil
import sys

import typer

from cfm56.errors import InputError


def make_app() -> typer.Typer:
    app = typer.Typer(
        help="The Boeing 737-800's CFM56-7B26 engines for Microsoft Flight Simulator.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in (module.name for module in pkgutil.iter_modules(__path__) if module.name != "options"):
        module = importlib.import_module(f"{__name__}.{name}")
        command = getattr(module, name)
        summary = (command.__doc__ or "").partition("\n")[0]  # given in full, or the list of commands cuts it short
        app.command(name, short_help=summary, context_settings=getattr(module, "CONTEXT_SETTINGS", None))(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a redirected Windows console is not UTF-8
    try:
        make_app()(arguments, prog_name="cfm56")
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(f"error: {error.filename2 or error.filename or 'cfm56'}: {error.strerror or error}", file=sys.stderr)
        sys.exit(2)
