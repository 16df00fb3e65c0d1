"""Building a copy of a student's source with the compiler on the PATH. The original is only read."""

import re
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from ratmaze.cli.program import execute
from ratmaze.files import disk
from ratmaze.i18n import Problem, located, tr

LANGUAGES = {".c": "C", ".cpp": "C++", ".cc": "C++", ".cxx": "C++", ".java": "Java", ".py": "Python"}
COMPILERS = {"C": ("gcc", "clang", "cc"), "C++": ("g++", "clang++", "c++"), "Java": ("javac",)}
PYTHONS = ("python", "py", "python3") if sys.platform == "win32" else ("python3", "python")
BUILDING_TIME = 120  # seconds
JAVA_OPTIONS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)
JAVA_MAIN = (b"\x00\x04main", b"([Ljava/lang/String;)V")  # as a class file has them

# What programs written for Visual Studio or Dev-C++ take for granted. A compiler's own headers come first.
HEADERS = {
    "conio.h": "#define getch() 13\n#define _getch() 13\n#define getche() 13\n#define clrscr()\n",
    "windows.h": (
        "#include <stdlib.h>\n#define Sleep(time)\n#define CP_UTF8 65001\n"
        "#define SetConsoleOutputCP(page)\n#define SetConsoleCP(page)\n"
    ),
    "stdafx.h": "#include <stdio.h>\n",
}


class Builder:
    def __init__(self, path: Path, data: bytes, scratch: Path) -> None:
        if path.suffix.lower() not in LANGUAGES:
            cause = tr("a source file must end in one of: {choices}", choices=" ".join(LANGUAGES))
            raise Problem(located(str(path), cause))
        self.language = LANGUAGES[path.suffix.lower()]
        self.source = disk.decode(data, str(path)).lstrip("\ufeff").replace("\r\n", "\n") if data else ""
        self._path, self._beside = path, str(path.parent.absolute())
        self.folder = Path(mkdtemp(dir=scratch))  # where it runs
        self.variables = {"PYTHONPATH": self._beside}
        self._headers = Path(mkdtemp(dir=scratch))
        for name, text in HEADERS.items():
            for spelling in (name, name.capitalize()):
                (self._headers / spelling).write_text(text, "ascii")

    def build(self, source: str) -> list[str]:
        """The command that runs it, until the next build."""
        if self.language == "Python":
            # The copy is in UTF-8, whatever the original declares.
            source = re.sub(r"\A((?:.*\n)?#.*coding[:=] *)[-\w.]+", r"\1utf-8", source)
            return [_python(), self._copy("student_program.py", source)]
        return self._build_java(source) if self.language == "Java" else self._build_c(source)

    def _build_c(self, source: str) -> list[str]:
        options = ["-w", "-iquote", self._beside, "-idirafter", str(self._headers), "-Dscanf_s=scanf"]
        if self.language == "C++":
            source = re.sub(r"\bvoid(\s+main\s*\()", r"int\1", source)
            options += ["-fpermissive", "-include", "stdlib.h"]
        program = str(self.folder / "program.exe")
        self._compile(
            *options, self._copy("program" + self._path.suffix.lower(), source), "-o", program, "-lm"
        )
        return [program]

    def _build_java(self, source: str) -> list[str]:
        public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)", source, re.M)
        copy = self._copy(f"{public[1] if public else 'Main'}.java", source)
        classes = self.folder / "classes"
        classes.mkdir(exist_ok=True)
        quickly = [f"-J{option}" for option in JAVA_OPTIONS]
        javac = self._compile(
            *quickly, "-encoding", "UTF-8", "-sourcepath", self._beside, "-d", str(classes), copy
        )
        mains = [
            file for file in classes.rglob("*.class") if all(mark in file.read_bytes() for mark in JAVA_MAIN)
        ]
        if not mains:
            raise Problem(located(str(self._path), tr("it has no main method")))
        main = min(mains, key=lambda file: file.stem != Path(copy).stem)
        name = ".".join(main.relative_to(classes).with_suffix("").parts)
        # The java on the PATH may be older than its javac.
        java = shutil.which("java", path=Path(javac).resolve().parent) or "java"
        return [java, *JAVA_OPTIONS, "-cp", str(classes), name]

    def _copy(self, name: str, source: str) -> str:
        (self.folder / name).write_text(source, "utf-8")
        return str(self.folder / name)

    def _compile(self, *words: str) -> str:
        """Returns the compiler."""
        compiler = next(filter(None, map(shutil.which, COMPILERS[self.language])), None)
        if not compiler:
            raise _missing(self.language, COMPILERS[self.language][0])
        result = execute([compiler, *words], "", BUILDING_TIME, self.folder)
        if result.status or result.excess:
            lines = result.errors.splitlines()
            error = next(
                (line for line in lines if re.search("error|错误|undefined", line)), "".join(lines[:1])
            )
            error = re.sub(rf"{re.escape(str(self.folder))}.\w+\.\w+", lambda _: self._path.name, error)
            raise Problem(tr("{file} cannot be built. {error}", file=self._path.name, error=error))
        return compiler


@cache
def _python() -> str:
    """The interpreter itself, and not a launcher for it, nor the Microsoft Store's stand-in."""
    for name in filter(shutil.which, PYTHONS):
        with suppress(Problem):
            answer = execute([name, "-c", "import sys; print(sys.executable)"], "", BUILDING_TIME)
            if not answer.status and answer.output.strip():
                return answer.output.strip()
    raise _missing("Python", PYTHONS[0])


def _missing(language: str, tool: str) -> Problem:
    return Problem(
        tr(
            "{language} needs {tool}, which is not on the PATH. Install it, or add its folder to the PATH.",
            language=language,
            tool=tool,
        )
    )
