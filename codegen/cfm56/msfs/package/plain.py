"""The package that is safe in any Community folder, because it overrides nothing."""

from pathlib import Path

from cfm56.msfs.cfg import CfgFile
from cfm56.msfs.package.contents import Contents, Payload, as_files, base_manifest, source_files
from cfm56.msfs.panel import GAUGE_FILE

PLAIN_NAME = "cfm56-engines"
DEVELOPER_FOLDER = "developer/"
STANDALONE_PATH = "modules/cfm56_standalone.wasm"
GAUGE_PATH = f"{DEVELOPER_FOLDER}panel/{GAUGE_FILE}"
ENGINES_PATH = f"{DEVELOPER_FOLDER}engines.cfg"


def plain_contents(payload: Payload, sources: Path) -> Contents:
    files = source_files(
        sources / "plain",
        standalone=STANDALONE_PATH,
        gauge_file=GAUGE_FILE,
        developer_files=sorted(payload.developer_files),
    )
    files |= as_files(payload.module_files) | as_files(payload.developer_files, DEVELOPER_FOLDER)
    files |= {
        STANDALONE_PATH: payload.standalone_wasm,
        GAUGE_PATH: payload.gauge_wasm,
        f"{DEVELOPER_FOLDER}panel/panel.cfg": CfgFile.read(sources / "panel.cfg").to_bytes(),
        ENGINES_PATH: payload.engines_cfg.encode(),
    }
    return Contents(PLAIN_NAME, base_manifest(sources), files)
