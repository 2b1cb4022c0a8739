"""grade, on real programs."""
import csv
import html.parser
import os
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from grading import RIGHT, RIGHT_IN_C, SANDBOX, Grading
from harness import CLI, HAS_SANDBOX, main

ASK = 'def ask(command):\n    print(command)\n    return input()\n'


def is_running(marker):
    for process in filter(str.isdigit, os.listdir('/proc')):
        try:
            if marker.encode() in Path('/proc', process, 'cmdline').read_bytes():
                return True
        except OSError:  # It has ended since it was listed.
            pass
    return False


class Programs(Grading):
    def test_nobody_is_left_out(self):
        rows = self.expect({
            'ann.c': RIGHT_IN_C, 'ann.py': 'print("E S")', '-rf $(x).c': RIGHT_IN_C, 'typo.c': 'int main( {',
            'syntax.py': 'print(', 'null.c': 'int main(void) { return *(volatile int *) 0; }', 'raises.py': RIGHT
            + '[][0]',
            'status.py': RIGHT + 'exit(3)', 'silent.py': 'open("maze.txt")',
            'fails.py': 'open("maze.txt")\nexit(3)', 'sleeps.py': 'while True: pass',
            'floods.py': 'while True: print("x" * 9999)', 'hungry.py': 'x = bytearray(300 << 20)\n' + RIGHT,
            'packed.zip': 'PK', 'empty/notes.txt': '', 'README.md': '',
            'latin.py': 'import os\nos.write(1, b"f\\xfcr\\nEES")',
        }, {
            'ann.c': 'valid', 'ann.py': 'wrong', '-rf $(x)': 'valid', 'typo': 'not-built', 'syntax': 'not-built',
            'null': 'crashed', 'raises': 'crashed', 'status': 'valid', 'silent': 'unanswered', 'fails': 'crashed',
            'sleeps': 'timed-out', 'floods': 'too-much-output', 'hungry': 'crashed', 'packed': 'not-run',
            'empty': 'not-run', 'latin': 'valid',
        }, '--timeout', 2, '--max-output', 1, '--memory', 200)
        self.assertIn('typo.c:1', rows['typo']['fault']['message'])
        self.assertIn('IndexError', rows['raises']['fault']['message'])
        self.assertEqual((rows['status']['file'], rows['status']['moves']), ('maze', 3))

    def test_folders(self):
        self.expect({'c/src/go.c': '#include "say.h"\nint main(void) { say(); }', 'c/include/say.h': 'void say(void);',
                     'c/src/say.c': RIGHT_IN_C.replace('int main', 'void say'), 'c/test.c': 'int main(void) {}',
                     'py/solve.py': 'import way', 'py/way.py': RIGHT,
                     'header/go.c': '#include "say.h"\nint main(void) { say(); }', 'header/say.h': '#include "say.c"',
                     'header/say.c': RIGHT_IN_C.replace('int main', 'void say'),
                     'dots/lab/main.py': 'from . import way', 'dots/lab/way.py': RIGHT,
                     'named/v1/lab/main.py': 'import lab.way', 'named/v1/lab/way.py': RIGHT,
                     'pages/index.html': '', 'pages/c.html': '', 'two/a.c': RIGHT_IN_C, 'two/b.c': RIGHT_IN_C},
                    {'two': 'not-run', **dict.fromkeys(['c', 'py', 'header', 'dots', 'named'], 'valid')})

    def test_faults_name_their_cause(self):
        causes = {'syntax.py': ('\nprint(', 'not-built', 'line 2'), 'a.zip': ('PK', 'not-run', 'unpack'),
                  'quits.py': ('open("maze.txt")\nexit("Too big")', 'crashed', 'status 1 (Too big)'),
                  'mute.py': ('open("maze.txt")', 'unanswered', 'no route'),
                  'asks.py': ('while True: input()', 'crashed', 'EOFError')}
        files = {name: text for name, (text, _, _) in causes.items()}
        rows = self.grade({**files, 'waits.py': RIGHT + 'while True: input()'})
        for name, (_, verdict, cause) in causes.items():
            row = rows[name.split('.')[0]]
            self.assertEqual(row['verdict'], verdict, name)
            self.assertIn(cause, row['fault']['message'])
        self.assertEqual(rows['waits']['verdict'], 'valid')

    @unittest.skipUnless(shutil.which('c++') and shutil.which('javac'), 'C++ or Java is not installed')
    def test_cpp_and_java(self):
        self.expect({'cy.cpp': RIGHT_IN_C, 'jo.java': 'package lab;\nclass Cell {}\npublic class Solver {\n'
                     '  public static void main(String[] a) { System.out.println("E E S"); }\n}'},
                    {'cy': 'valid', 'jo': 'valid'})
        java = 'public class A { public static void main(String[] a) { System.out.println("EES"); } }'
        self.expect({'jo.java': java}, {'jo': 'valid'}, '--build', 'javac {file}')
        self.expect({'jo.java': f'// f\xfcr\n{java}'.encode('latin-1')}, {'jo': 'valid'})

    def test_ways_to_get_the_maze(self):
        check = 'import sys\nassert {}.read() == "S..\\n##G\\n"\n'
        self.expect({'a.py': check.format('open(sys.argv[1])') + check.format('sys.stdin')
                     + check.format('open("maze.txt")') + RIGHT}, {'a': 'valid'})
        self.expect({'a.py': 'assert input() == "2"\n' + check.format('open(input())') + check.format('open("in/m")')
                     + RIGHT},
                    {'a': 'valid'}, '--maze-as', 'in/m', '--input', '2', '--input', '{maze}')
        self.write('secret', 'E E S')
        self.expect({'a.py': 'open("out", "w").write("E E S")', 'b/main.py': RIGHT, 'b/out': 'E E S',
                     'c.py': f'import os\nos.symlink({os.path.abspath("secret")!r}, "out")'},
                    {'a': 'valid', 'b': 'not-run', 'c': 'not-run'}, '--answer-file', 'out')
        self.cli('grade', 'class', 'maze', '--maze-as', '../x', status=2)

    def test_own_commands(self):
        self.expect({"it's; exit.sh": 'test -f "$1" && echo E E S'}, {"it's; exit": 'valid'}, '--run', 'sh "{file}"')
        self.expect({'a.c': RIGHT_IN_C.replace('"E E S"', 'WAY')}, {'a': 'valid'}, '--build', 'cc -DWAY=\\"EES\\" *.c')

    def test_no_path_said_as_an_error(self):
        self.write('maze', 'S#.\n##G\n')
        self.expect({'a.py': 'exit("No path")', 'b.py': 'import os\nopen("maze.txt")\nos.system("cls")'},
                    {'a': 'valid', 'b': 'unanswered'})
        self.expect({'a.py': ''}, {'a': 'not-run'}, '--run', 'pyhton {file}')

    @unittest.skipUnless(HAS_SANDBOX, 'bubblewrap cannot start')
    def test_sandbox(self):
        here = os.getcwd()
        self.expect({'a.py': f'import os\nassert not os.path.exists({here!r})\n'
                     f'assert not os.path.exists({os.path.expanduser("~")!r})\n'
                     'assert not os.access("/usr", os.W_OK) and not os.access("/", os.W_OK)\n'
                     'assert sorted(os.listdir()) == ["__pycache__", "a.py", "maze.txt"]\n'
                     'assert "TMPDIR" not in os.environ\n'
                     'assert len(open("/proc/net/dev").readlines()) >= 3\n'
                     f'assert os.readlink("/proc/self/ns/net") != {os.readlink("/proc/self/ns/net")!r}\n' + RIGHT,
                     'b.py': RIGHT}, {'a': 'valid', 'b': 'valid'})

    def test_without_bubblewrap(self):
        self.write('class/a.py', RIGHT)
        self.cli('grade', 'class', 'maze', status=2, env={'PATH': os.getcwd()})
        self.assertRegex(self.errors, 'bubblewrap is not installed; install')

    def test_nothing_outlives_a_run(self):
        marker = f'{os.getpid()}.5'
        spawn = f'import subprocess\nchild = subprocess.Popen(["sleep", "%d.5" % {os.getpid()}])\n'
        for sandbox in {tuple(SANDBOX), ('--no-sandbox',)}:
            self.expect({'a.py': spawn + RIGHT}, {'a': 'valid'}, sandbox=sandbox)
            self.write('class/a.py', spawn + 'child.wait()')
            grading = subprocess.Popen([CLI, 'grade', 'class', 'maze', '--timeout', '99', '-o', 'scratch/marks',
                                        *sandbox],
                                       env=self.environment, stdout=subprocess.PIPE, text=True,
                                       preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            while not is_running(marker) and grading.poll() is None:
                time.sleep(0.02)
            grading.send_signal(signal.SIGINT)
            self.assertIn('the marking was stopped before this run', grading.communicate()[0])
            self.assertEqual((grading.wait(), os.listdir('scratch')), (-signal.SIGINT, []))
            for _ in range(500):
                time.sleep(0.01 * is_running(marker))
            self.assertFalse(is_running(marker))

    def test_table_and_feedback(self):
        for name, text in {'=<b>.py': 'print("<script>x</script>\\nE S")', 'index.py': RIGHT}.items():
            self.write(f'class/{name}', text)
        self.write('two', '1 2\n00\n2 3\n000\n110\n')
        table = self.cli('grade', 'class', 'maze', 'two', '--maze', 1, '--csv', '--feedback', 'class/pages', *SANDBOX,
                         status=1)
        rows = list(csv.reader(table.splitlines()))
        self.assertEqual(rows[0], ['student', 'maze', 'two#1', 'total', 'fault in maze', 'fault in two#1'])
        self.assertEqual([row[:4] for row in rows[1:]], [["'=<b>", 'wrong', 'wrong', '0'],
                                                         ['index', 'valid', 'wrong', '1']])
        self.assertIn('into a wall', rows[1][4])
        self.assertEqual(rows[2][4], '')
        self.assertEqual(sorted(os.listdir('class/pages')), ['=<b>.html', 'index-2.html', 'index.html'])
        for page, link in (('index.html', '%3D%3Cb%3E.html'), ('=<b>.html', 'data:image/png')):
            tags, text, parser = {}, [], html.parser.HTMLParser()
            parser.handle_starttag, parser.handle_data = tags.setdefault, text.append
            parser.feed(Path('class/pages', page).read_text())
            self.assertFalse({'b', 'script', 'link'} & set(tags))
            self.assertIn(link, str(tags))
            self.assertIn('=<b>', text)
        self.assertIn('<script>x</script>', ''.join(text))


main()
