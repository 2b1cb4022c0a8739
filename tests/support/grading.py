"""What the tests of programs share. Where bubblewrap cannot start, they run without it."""
import os
import shutil

from harness import HAS_SANDBOX, Case

SANDBOX = [] if HAS_SANDBOX else ['--no-sandbox']
MAZE = 'S..\n##G\n'
RIGHT = 'print("E E S")\n'
RIGHT_IN_C = '#include <stdio.h>\nint main(void) { puts("E E S"); }\n'
HAS_JAVA = bool(shutil.which('javac'))

# These answer rightly only if they are given the maze.
SOLVE = f'import sys\ndef solve(text):\n    print("E E S" if text == {MAZE!r} else "S S E")\n'
SOLVE_IN_C = '''#include <stdio.h>
#include <string.h>
static void solve(FILE *f) { char t[99] = ""; fread(t, 1, 8, f); puts(strcmp(t, "S..\\n##G\\n") ? "S S E" : "E E S"); }
'''


def in_java(body, name='Main'):
    return (f'public class {name} {{\n  public static void main(String[] a) throws Exception {{\n{body}\n}}\n}}\n')


class Grading(Case):
    sandbox = SANDBOX

    def setUp(self):
        super().setUp()
        self.write('maze', MAZE)
        os.mkdir('scratch')
        self.environment = {**os.environ, 'TMPDIR': os.path.abspath('scratch')}

    def grade(self, files, *options, sandbox=SANDBOX):
        """Returns each student's row."""
        shutil.rmtree('class', ignore_errors=True)
        for name, text in files.items():
            self.write(f'class/{name}', text)
        rows = self.rows('grade', 'class', 'maze', *options, *sandbox, status=None, env=self.environment)
        self.assertEqual(os.listdir('scratch'), [])
        return {row['student']: row for row in rows}

    def expect(self, files, verdicts, *options, **more):
        rows = self.grade(files, *options, **more)
        self.assertEqual({name: row['verdict'] for name, row in rows.items()}, verdicts, rows)
        return rows

    def judge(self, cases, *options):
        """Each case is a file or the files of a folder, its verdict, and a part of its fault or of its setup."""
        files = {}
        for name, (content, _, _) in cases.items():
            files |= {f'{name}/{file}': text for file, text in content.items()} if isinstance(content, dict) \
                else {name: content}
        rows = self.grade(files, *options)
        for name, (_, verdict, words) in cases.items():
            row = rows[name.split('.')[0]]
            with self.subTest(name):
                self.assertEqual(row['verdict'], verdict, row)
                self.assertIn(words, ' '.join([(row['fault'] or {}).get('message', ''), *row['setup']]))
