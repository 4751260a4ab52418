"""The Conan 2 recipe. From the checkout: conan create .cmake"""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain
from conan.tools.files import copy


class Foregone(ConanFile):  # type: ignore[misc]
    name = "foregone"
    description = "Backtracking searches that the C++ compiler runs"
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    implements = ["auto_header_only"]

    def set_version(self) -> None:
        project = Path(self.recipe_folder, "../CMakeLists.txt").read_text(encoding="utf-8")
        self.version = re.findall(r"project\(foregone VERSION (\S+)", project)[0]

    def export_sources(self) -> None:
        for pattern in ("CMakeLists.txt", ".cmake/*.cmake", ".cmake/*.in", "include/*"):
            copy(self, pattern, str(Path(self.recipe_folder).parent), self.export_sources_folder)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables["BUILD_TESTING"] = False
        toolchain.generate()

    def build(self) -> None:
        CMake(self).configure()

    def package(self) -> None:
        CMake(self).install()

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        # The package's own config has foregone::model and foregone_precompute, which a generated one would lack.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["share/cmake/foregone"]
