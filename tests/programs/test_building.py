"""A program is built as its author would build it."""
import os
import shutil
import subprocess
import unittest

from grading import HAS_JAVA, RIGHT_IN_C, Grading, in_java
from harness import main

SAY = RIGHT_IN_C.replace('int main', 'void say')
CALL = 'void say(void);\nint main(void) { say(); }\n'
PRINT = 'System.out.println("E E S");'


class Building(Grading):
    def test_c(self):
        self.judge({
            'no-header': ({'main.c': CALL, 'say.c': SAY}, 'valid', ''),
            'second-main': ({'main.c': '#include "say.h"\n' + CALL, 'say.h': '',
                             'say.c': SAY + 'int main(void) { return 1; }'}, 'valid', ''),
            'stray': ({'main.c': RIGHT_IN_C, 'old.c': 'int broken('}, 'valid', ''),
            'common': ({'main.c': '#include "n.h"\n' + CALL, 'n.h': 'int n;', 'n.c': '#include "n.h"\n' + SAY},
                       'valid', ''),
            'folder': ({'main.c': RIGHT_IN_C, 'program/notes': ''}, 'valid', ''),
            'case': ({'main.c': '#include "Say.h"\n' + CALL, 'say.h': '', 'say.c': SAY}, 'valid', ''),
            'windows': ({'src/main.c': '#include "..\\lib\\in\\say.h"\n' + CALL, 'lib/in/say.h': '', 'lib/say.c': SAY},
                        'valid', ''),
            'slashes.c': (RIGHT_IN_C.replace('int main', 'char *s = "C://a"; int main'), 'valid', ''),
            'typo': ({'main.c': CALL, 'say.c': 'void say(void) { return }'}, 'not-built', 'say.c:1'),
            'header.c': ('#include <conio.h>\n' + RIGHT_IN_C, 'not-run', 'conio.h'),
            'unlinked.c': (CALL, 'not-run', '--library'),
        })

    @unittest.skipUnless(shutil.which('node'), 'Node.js is not installed')
    def test_javascript(self):
        self.judge({
            'module': ({'walk.js': 'require("./lib/say")()', 'lib/say.js': 'module.exports = () => console.log("EES")'},
                       'valid', ''),
            'typo.js': ('console.log("EES"', 'not-built', 'SyntaxError'),
            'throws.js': ('null.x', 'crashed', 'TypeError'),
            'with-docs': ({'solve.py': 'print("E S")', 'doc/main.js': 'console.log("EES")'}, 'wrong', ''),
        })

    @unittest.skipUnless(shutil.which('c++'), 'C++ is not installed')
    def test_c_beside_cpp(self):
        only_c = SAY + 'int new;'
        self.judge({
            'extern': ({'main.cpp': 'extern "C" ' + CALL, 'say.c': only_c}, 'valid', ''),
            'all-cpp': ({'main.cpp': CALL, 'say.c': SAY}, 'valid', ''),
            'c-main': ({'main.c': CALL, 'say.cpp': SAY.replace('void say', 'extern "C" void say')}, 'valid', ''),
            'newer.cpp': ('template <class T> concept Any = true;\n' + RIGHT_IN_C, 'valid', ''),
        })

    @unittest.skipUnless(HAS_JAVA, 'Java is not installed')
    def test_java(self):
        helper = 'class Helper { char c = \'{\'; public static void main(String[] a) {} }\n'
        self.judge({
            'indented.java': (helper + '  ' + in_java(PRINT, 'Walker'), 'valid', ''),
            'package': ({'src/lab/Main.java': 'package lab;\n' + in_java('Shortest.say();'),
                         'src/lab/Shortest.java': f'package lab; class Shortest {{ static void say() {{ {PRINT} }} }}',
                         'src/lab/Old.java': 'class Old {'}, 'valid', ''),
            'hidden': ({'Main.java': in_java('Say.say();'),
                        'Parts.java': f'class Say {{ static void say() {{ {PRINT} }} }}'}, 'valid', ''),
            'marked.java': ('\ufeffpackage lab;\n' + in_java(PRINT), 'valid', ''),
            'typo.java': (in_java('int n = ;'), 'not-built', 'illegal start'),
            'course.java': (in_java('StdOut.println(1);'), 'not-run', 'StdOut'),
        })
        self.expect({'a/src/Main.java': in_java(PRINT)}, {'a': 'valid'}, '--build', 'javac -d . src/Main.java')

    def test_another_version_of_the_language(self):
        self.judge({'old.py': ('print "E E S"', 'not-run', 'another version')})

    def test_what_was_handed_in_ready_made_is_built_again(self):
        self.write('class/a/solver', '#!/bin/sh\necho S S E\n')
        os.chmod('class/a/solver', 0o755)
        self.write('class/a/solver.c', RIGHT_IN_C)
        row, = self.rows('grade', 'class', 'maze', '--build', 'test solver -nt solver.c || cc -o solver solver.c',
                         *self.sandbox)
        self.assertEqual(row['verdict'], 'valid')

    def test_a_named_pipe_is_not_read(self):
        self.write('class/b/main.c', RIGHT_IN_C)
        for name in ('a.c', 'b/pipe.c'):
            os.mkfifo(f'class/{name}')
        rows = self.rows('grade', 'class', 'maze', *self.sandbox, status=1, timeout=60)
        self.assertEqual([row['verdict'] for row in rows], ['not-run', 'valid'])

    def test_the_usual_command_in_ones_own(self):
        self.expect({'a.py': 'import sys\nassert sys.argv[1:] == ["-i", "maze.txt"]\nprint("EES")',
                     'b.c': RIGHT_IN_C.replace('(void)', '(int n, char **a)').replace('puts', 'if (n == 3) puts')},
                    {'a': 'valid', 'b': 'valid'}, '--run', '{program} -i {maze}')

    def test_libraries(self):
        for name, text in {'way.py': 'WAY = "EES"', 'say.h': 'void say(void);', 'say.c': SAY}.items():
            self.write(f'library/{name}', text)
        files = {'a.py': 'import way\nprint(way.WAY)', 'b.c': '#include <say.h>\nint main(void) { say(); }'}
        if HAS_JAVA:
            self.write('Say.java', f'public class Say {{ public static void say() {{ {PRINT} }} }}')
            subprocess.run('javac Say.java && jar cf library/say.jar Say.class', shell=True, check=True)
            files['c.java'] = in_java('Say.say();')
        self.expect(files, {name[0]: 'valid' for name in files}, '--library', 'library')
        self.cli('grade', 'class', 'maze', '--library', 'maze', status=2)
        self.assertIn('is not a folder', self.errors)


main()
