"""Community packages. The entry point is `build_package(payload, out, aircraft=None)`."""

from cfm56.msfs.package.build import BuiltPackage, PackageCheckError, build_package
from cfm56.msfs.package.contents import Payload
from cfm56.msfs.package.plain import ENGINES_PATH, GAUGE_PATH, PLAIN_NAME, STANDALONE_PATH

__all__ = [
    "ENGINES_PATH",
    "GAUGE_PATH",
    "PLAIN_NAME",
    "STANDALONE_PATH",
    "BuiltPackage",
    "PackageCheckError",
    "Payload",
    "build_package",
]
