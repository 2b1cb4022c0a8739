"""What the Python tests share: running the command line, and reporting to Meson."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ['MAZEWALK_BUILD_DIR'])
CLI = BUILD / 'src/mazewalk-cli'
MAZES = ROOT / 'data/mazes'
SANITIZED = bool(os.environ.get('MAZEWALK_SANITIZED'))
HAS_SANDBOX = subprocess.run('bwrap --unshare-all --ro-bind / / --proc /proc true', shell=True,
                             capture_output=True).returncode == 0


class Case(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, ROOT)
        os.chdir(folder.name)

    def write(self, name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def cli(self, *arguments, status=0, **options):
        """Returns standard output, and keeps standard error in self.errors. A status of None allows 0 or 1."""
        if 'stdin' not in options:
            options.setdefault('input', '')
        done = subprocess.run([CLI, *map(str, arguments)], capture_output=True, encoding='utf-8', **options)
        self.errors = done.stderr
        self.assertIn(done.returncode, (0, 1) if status is None else (status,), done.stderr + done.stdout[:2000])
        return done.stdout

    def rows(self, *arguments, **options):
        return [json.loads(line) for line in self.cli(*arguments, '--json', **options).splitlines()]


def main():
    """Runs the tests of the main module, and prints the results in TAP."""
    tests = [test for suite in unittest.defaultTestLoader.loadTestsFromName('__main__') for test in suite]
    print(f'1..{len(tests)}')
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        skip = f' # SKIP {result.skipped[0][1]}' if result.skipped else ''
        print('ok' if result.wasSuccessful() else 'not ok', number, test.id().split('.', 1)[1] + skip, flush=True)
        for where, trace in (result.failures + result.errors)[:3]:
            print(where, trace, file=sys.stderr)
