"""Each way to install snl gives a solver that runs outside the checkout."""

import os
import re
import shutil
import subprocess

from support.command import ROOT, CommandTest

BUILD = os.environ["SNL_BUILD"]
PROGRAM = ROOT / "examples/embed.c"


class Installed(CommandTest):
    def output(self, *command, **env):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, text=True,
                              capture_output=True, env={**os.environ, **env})
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install(self, build=BUILD):
        """Installs in one place and moves to another, as packages do. Returns the lib folder."""
        self.output("cmake", "--install", build, "--prefix", self.folder / "staged")
        self.prefix = (self.folder / "staged").rename(self.folder / "prefix")
        return next(self.prefix.glob("**/libsnl.a")).parent

    def check_program(self, program, shared, **env):
        self.assertRegex(self.output(program, **env), "^1 -> 50\n50 -> 39\n39 -> 100\n3 throws")
        self.assertEqual("libsnl.so.1" in self.output("readelf", "--dynamic", program), shared)

    def check_project(self, language, library, shared, *options):
        build = self.folder / f"{language}-{library[5:]}"
        self.output("cmake", "-S", ROOT / "tests/install/consumer", "-B", build, *options,
                    f"-DLANGUAGE={language}", f"-DLIBRARY={library}", f"-DSOURCE={PROGRAM}")
        self.output("cmake", "--build", build)
        self.check_program(build / "consumer", shared)
        return build

    def check_pkg_config(self, *compiler):
        lib = self.install()
        for shared in True, False:
            static = [] if shared else ["--static"]
            flags = self.output("pkg-config", "--cflags", "--libs", *static, "snl",
                                PKG_CONFIG_PATH=str(lib / "pkgconfig"))
            self.output(*compiler, "-Wall", "-Wextra", "-Wpedantic", "-Werror", PROGRAM,
                        *flags.split(), *static)
            self.check_program("./a.out", shared, LD_LIBRARY_PATH=str(lib))

    def check_find_package(self, language):
        self.install()
        for library, shared in ("snl::snl", True), ("snl::static", False):
            self.check_project(language, library, shared, f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_the_command_and_its_files(self):
        self.install()
        self.assertEqual(self.output(self.prefix / "bin/snl", "solve", "-q", "--preset", "classic"),
                         "7\n")
        for name in ["man/man1/snl.1", "bash-completion/completions/snl", "zsh/site-functions/_snl",
                     "fish/vendor_completions.d/snl.fish", "snl/board.schema.json"]:
            self.assertIn("overshoot", (self.prefix / "share" / name).read_text())

    def test_c_through_pkg_config(self):
        self.check_pkg_config("cc", "-std=c99")

    def test_cpp_through_pkg_config(self):
        self.need("c++")
        self.check_pkg_config("c++", "-std=c++11", "-x", "c++")

    def test_c_through_find_package(self):
        self.check_find_package("C")

    def test_cpp_through_find_package(self):
        self.need("c++")
        self.check_find_package("CXX")

    def test_a_static_library_alone(self):
        self.output("cmake", "-S", ROOT, "-B", "alone", "-DBUILD_SHARED_LIBS=OFF",
                    "-DSNL_BUILD_COMMAND=OFF", "-DCMAKE_BUILD_TYPE=Debug")
        self.output("cmake", "--build", "alone")
        self.install("alone")
        self.check_project("C", "snl::snl", False, f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_fetch_content_builds_only_the_library(self):
        repository = self.folder / "repository"
        shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns(".git", "build", "dist"))
        git = "git", "-C", repository, "-c", "user.name=snl", "-c", "user.email=snl@example.com"
        self.output(*git, "init", "--initial-branch=main")
        self.output(*git, "add", ".")
        self.output(*git, "commit", "--no-gpg-sign", "--message=snl")
        build = self.check_project("C", "snl::snl", False, f"-DREPOSITORY={repository.as_uri()}")
        self.assertEqual([path.name for path in build.glob("**/*.a")], ["libsnl.a"])
        self.assertNotRegex((build / "CMakeCache.txt").read_text(), "PKG_CONFIG|JANSSON|CMOCKA")

    def test_exports_are_the_list_and_the_header(self):
        lib = self.install()
        promised = (ROOT / "include/exports.txt").read_text().split()
        exported = self.output("nm", "--dynamic", "--defined-only", "-j", lib / "libsnl.so")
        self.assertEqual(sorted(exported.split()), promised)
        header = (ROOT / "include/snl/snl.h").read_text()
        self.assertEqual(sorted(re.findall(r"^SNL_API .*?(\w+)\(", header, re.M)), promised)

    def test_the_library_keeps_to_itself(self):
        lib = self.install()
        dynamic = self.output("readelf", "--dynamic", lib / "libsnl.so")
        self.assertLessEqual(set(re.findall(r"\[lib(\w+)\.so", dynamic)), {"c", "m", "snl"})
        symbols = self.output("nm", "-P", lib / "libsnl.a")
        for name, kind in re.findall(r"^(\S+) (\w)", symbols, re.M):
            self.assertNotIn(kind, "bBDC", f"{name} is global state")
            self.assertNotRegex(name, "printf|puts|fwrite|exit|abort")
            if kind in "TR":
                self.assertRegex(name, "^snl_")
