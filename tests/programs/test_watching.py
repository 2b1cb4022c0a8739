"""A program gets the maze in the way that it asks for, and no mark for what may be our doing."""
import unittest

from grading import HAS_JAVA, RIGHT, SOLVE, SOLVE_IN_C, Grading, in_java
from harness import HAS_SANDBOX, main

OTHER_MAZE = 'S#.\n..G\n'


def reads(name):
    return SOLVE + f'solve(open({name}).read())\n'


class Watching(Grading):
    def test_files_that_it_wants(self):
        self.judge({
            'fixed.py': (reads('"data/in.txt"'), 'valid', 'looks for “data/in.txt”'),
            'above.py': (reads('"../in.txt"'), 'valid', '“../in.txt”'),
            'windows.py': (reads(r'r"C:\Users\me\in.txt"'), 'valid', 'Users'),
            'in-c.c': (SOLVE_IN_C + 'int main(void) { solve(fopen("lab.dat", "r")); }', 'valid', 'lab.dat'),
            'looks.py': ('import os\nif not os.path.exists("m"): exit("?")\n' + reads('"m"'), 'valid', '“m”'),
            'denies.py': ('import os\nif not os.path.exists("m"): exit("No path")\n' + reads('"m"'), 'valid', '“m”'),
            'in-turn.py': (reads('"a"') + reads('"b"') + reads('"c"'), 'valid', '“c”'),
            'copy': ({'main.py': reads('"board"'), 'board': OTHER_MAZE}, 'valid', 'its own “board”'),
            'unlike': ({'main.py': reads('"board"'), 'board': 'axx\nxxb\n'}, 'valid', 'its own “board”'),
            'settings': ({'main.py': 'assert open("title").read() == "Solver"\n' + reads('"board"'), 'title': 'Solver',
                          'board': 'axx\nxxb\n'}, 'valid', 'its own “board”'),
            'both': ({'main.py': reads('"maze.txt"') + reads('"more"'), 'more': OTHER_MAZE}, 'valid', '“more”'),
            'writes.py': ('import sys\nsys.stdout = open("out/path", "w")\n' + reads('"maze.txt"'), 'valid',
                          'read from “out/path”'),
            'beside': ({'src/main.py': 'import os\nassert open("title").read() == "Solver"\n'
                        + reads('"mazes/" + os.listdir("mazes")[0]'), 'src/title': 'Solver', 'src/mazes/1': OTHER_MAZE},
                       'valid', '“mazes/1”'),
            'adds': ({'main.py': 'open("maze.txt")\nopen("log", "a").write("EES")', 'log': 'S S E\n'}, 'valid', 'log'),
            'stale': ({'main.py': 'open("maze.txt")\nopen("log", "a")', 'log': 'E E S'}, 'unanswered', 'no route'),
        })

    @unittest.skipUnless(HAS_SANDBOX, 'bubblewrap cannot start')
    def test_its_authors_home(self):
        self.judge({'home.py': ('import sys\nsys.stdout = open("/Users/me/out", "w")\n'
                                + reads('"/home/me/lab 3/in.txt"'), 'valid', '/home/me/lab 3/in.txt')})

    def test_it_is_done_once_for_all_mazes(self):
        self.write('other', OTHER_MAZE)
        self.write('class/a.py', 'print("EES" if open("in").read()[1] == "." else "SEE")')
        self.assertEqual([row['verdict'] for row in self.rows('grade', 'class', 'maze', 'other', *self.sandbox)],
                         ['valid'] * 2)

    def test_questions(self):
        waits = 'while (getchar() != 10);'
        self.judge({
            'name.py': (reads('input("File? ")'), 'valid', 'typed: maze.txt'),
            'stem.py': (reads('"mazes/" + input("Maze? ") + ".lay"'), 'valid', 'mazes/maze.txt.lay'),
            'in-c.c': (SOLVE_IN_C + 'int main(void) { char n[99]; printf("File: "); scanf("%s", n);'
                       'FILE *f = fopen(n, "r"); if (f) solve(f); else puts("No path"); }', 'valid', 'typed'),
            'folder.py': (reads('"data/" + input("File? ")'), 'valid', 'typed: maze.txt'),
            'menu.c': (SOLVE_IN_C + 'int main(void) { for (;;) { int n = 0; puts("1) Solve"); scanf("%d", &n);'
                       'if (n == 1) solve(fopen("maze.txt", "r")); } }', 'valid', 'typed: 1'),
            'spins.c': (SOLVE_IN_C + f'int main(void) {{ solve(stdin); {waits} }}', 'valid', 'Enter was pressed'),
            'frames.py': ('open("maze.txt")\nfor move in "EES" + " " * 5: print(move); input()', 'valid', 'Enter'),
            'key.py': ('open("maze.txt")\nprint("E S E")\ninput()', 'wrong', 'into a wall'),
            'start.py': ('open("maze.txt")\nprint("EES" if int(input("Row? ")) == 0 else "ESE")', 'not-run', '--input'),
            'size.c': (SOLVE_IN_C + 'int main(void) { char n[99] = ""; printf("Size: "); getchar(); scanf("%s", n);'
                       'if (fopen(n, "r")) *(volatile int *) 0 = 0; }', 'not-run', '--input'),
            'command.py': ('while input("> ") != "go": pass\n' + reads('"maze.txt"'), 'not-run', '--input'),
        }, '--timeout', 1)

    def test_a_question_after_a_pasted_maze(self):
        pasted = 'import sys\nmaze = input(), input()\n'
        asks = pasted + 'print("Solve it? (y/n)")\nprint("E E S" if "y" in sys.stdin.read() else "No path")'
        self.judge({
            'before.py': (asks, 'not-run', 'echo y'),
            'after.py': (pasted + 'print("S S E")\nprint("Again? (Y/N)")', 'wrong', 'into a wall'),
        })
        self.judge({'before.py': (asks, 'valid', '')}, '--run', '(cat {maze}; echo; echo y) | {program}')

    def test_arguments(self):
        self.judge({
            'none.py': ('import sys\nif sys.argv[1:]: exit("Too many")\n' + reads('"maze.txt"'), 'valid', 'without'),
            'two.py': ('import sys\nsys.stdout = open(sys.argv[2], "w")\n' + reads('sys.argv[1]'), 'valid', 'second'),
            'flag.py': ('import sys\nif sys.argv[1] != "-i": exit("usage")', 'not-run', '--run'),
            'number.py': ('import sys\nint(sys.argv[1])', 'not-run', '--run'),
            'method.py': ('import sys\nopen(sys.argv[1])\nif sys.argv[2] == "bfs": ' + RIGHT, 'not-run', '--run'),
            'many.py': ('import sys\nopen(sys.argv[1])\nsys.argv[4]', 'not-run', '--run'),
        })
        self.write('maze.lay', 'S..\n##G\n')
        self.write('class/a.py', 'import sys\nassert sys.argv[1].endswith(".lay")\n' + reads('sys.argv[1]'))
        self.assertIn('“maze.lay”', self.rows('grade', 'class', 'maze.lay', *self.sandbox, status=None)[0]['setup'][0])

    def test_whose_fault_it_is(self):
        self.judge({
            'idle.py': ('print("Hello")', 'not-run', 'without reading the maze'),
            'library.py': ('import lab_helpers', 'not-run', '--library'),
            'terminal.py': ('import os\nos.get_terminal_size()', 'not-run', 'terminal'),
            'format.py': ('int(open("maze.txt").readline())', 'not-run', 'another format'),
            'later.py': (RIGHT + '[][0]', 'crashed', 'before that is right'),
            'own-maze.py': ('print("S S E")', 'wrong', 'never read the maze'),
            'own-and-key.py': ('print("S S E")\ninput()', 'wrong', 'never read the maze'),
            'raises.py': ('import sys\nsys.stdin.read()\n[][0]', 'crashed', 'IndexError'),
            'length.py': ('input("Maze: ")\nprint("Path length: 3")', 'unanswered', 'right length'),
            'throws.py': ('open("maze.txt")\nraise Exception("no solution")', 'wrong', 'no path'),
        })
        row = self.grade({'a.py': 'input()\nprint("S S E" if input() == "##G" else "")'})['a']
        self.assertNotIn('never', row['fault']['message'])

    def test_the_main_file_is_chosen_by_what_it_reads(self):
        wrong = 'open("maze.txt")\nprint("S S E")'
        self.judge({
            'tool': ({'a.py': 'print("###")', 'b.py': reads('"maze.txt"')}, 'valid', '“b.py”'),
            'not-by-verdict': ({'a.py': RIGHT, 'b.py': wrong}, 'wrong', '“b.py”'),
            'undecided': ({'a.py': reads('"maze.txt"'), 'b.py': wrong}, 'not-run', '--main'),
            'named': ({'main.py': wrong, 'b.py': reads('"maze.txt"')}, 'wrong', '“main.py”'),
            'shortest': ({'ShortestPath.py': reads('"maze.txt"'), 'MazeTest.py': wrong}, 'valid', 'ShortestPath'),
            'older': ({'main.py': reads('"maze.txt"'), 'old/main.py': wrong}, 'valid', '“main.py”'),
            'packed': ({'lab.zip': 'PK'}, 'not-run', 'unpack'),
            'broken': ({'a.py': 'print(', 'b.py': 'open("maze.txt")'}, 'not-run', '--main'),
        })
        self.judge({'two': ({'bfs.py': wrong, 'dfs.py': reads('"maze.txt"')}, 'valid', ''),
                    'other': ({'solver.py': reads('"maze.txt"')}, 'valid', 'fits --main')}, '--main', 'DFS*')

    @unittest.skipUnless(HAS_JAVA, 'Java is not installed')
    def test_each_line_is_typed_when_it_is_asked_for(self):
        line = 'new java.util.Scanner(System.in).nextLine()'
        self.judge({'jo.java': (in_java(f'System.out.println({line} + {line} + {line});'), 'valid', '')},
                   '--input', 'E', '--input', 'E', '--input', 'S')


main()
