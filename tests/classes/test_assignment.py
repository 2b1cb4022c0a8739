"""Assignment files, the marks that need a look, and the files that grade must not replace."""
import csv
import os
import re
from pathlib import Path

from grading import MAZE, RIGHT, Grading
from harness import main

LONG_WAY = 'print("E W E E S")\n'
ASSIGNMENT = '''# Week 3
[assignment]
mazes = one.txt; two.txt
shortest = true

[student long]
shortest = false

[student flag.py]
run = {program} -i {maze}
'''


class Assignments(Grading):
    def setUp(self):
        super().setUp()
        for name, text in {'lab/one.txt': MAZE, 'lab/two.txt': MAZE, 'class/long.py': LONG_WAY,
                           'class/longer.py': LONG_WAY,
                           'class/flag.py': 'import sys\nif sys.argv[1] == "-i": ' + RIGHT}.items():
            self.write(name, text)

    def totals(self, text, *options):
        table = self.cli('grade', 'class', '--assignment', self.write('lab/lab.ini', text), '--csv', *options,
                         *self.sandbox, status=None)
        return {row['student']: row['total'] for row in csv.DictReader(table.splitlines())}

    def test_who_outranks_whom(self):
        self.assertEqual(self.totals(ASSIGNMENT), {'flag': '2', 'long': '2', 'longer': '0'})
        self.assertEqual(self.totals(ASSIGNMENT + '[student longer]\nmazes=two.txt\nshortest=no\n',
                                     'maze', 'lab/one.txt'),
                         {'flag': '2', 'long': '2', 'longer': '1'})
        self.assertEqual(self.totals('[assignment]\nmazes=one.txt\nrun=true\n[student flag]\nrun=true',
                                     '--run', 'echo EES'),
                         {'flag': '0 to 1', 'long': '1', 'longer': '1'})

    def test_a_bad_maze_is_reported_once(self):
        self.write('lab/mazes/good.txt', MAZE)
        self.write('lab/mazes/notes.txt', 'Remember the deadline.\n')
        self.totals(ASSIGNMENT.replace('one.txt; two.txt', 'mazes').replace('= true', '= "true"'))
        self.assertEqual(len(re.findall(r'notes.txt.*(error|warning):', self.errors)), 1, self.errors)

    def test_as_people_save_it(self):
        for text in ('\ufeff' + ASSIGNMENT.replace('\n', ' \r\n'), ASSIGNMENT.replace('\n', '\r'),
                     ASSIGNMENT.replace('two.txt', '"two.txt"').replace('{p', "'{p").replace('e}', "e}'"),
                     ASSIGNMENT.replace('#', ';').replace('[a', '[A').replace('[s', '[S').replace('mazes', 'Mazes')):
            self.assertEqual(self.totals(text), {'flag': '2', 'long': '2', 'longer': '0'})

    def test_a_course_format(self):
        self.write('lab/one.dat', 'the course')
        self.write('class/long.py', 'import sys\nif open(sys.argv[1]).read() == "the course": ' + RIGHT)
        self.assertEqual(self.totals(ASSIGNMENT + '[maze one.txt]\ngive=one.dat\n')['long'], '1')

    def test_mistakes_are_named(self):
        for more, cause in (('no-sandbox=true', 'cannot turn the sandbox off'), ('sortest=true', 'no option “sortest”'),
                            ('input=1\ninput=2', 'twice'), ('xy=perhaps', 'true or false'), ('csv=true', 'whole class'),
                            ('timeout=soon', '[student flag.py]: --timeout'), ('[pupil a]', 'the groups are'),
                            ('[verdict long/one.txt]\nverdict=good', 'verdict=valid or'),
                            ('mazes=one.txt, two.txt', 'put ; between'),
                            ('[maze three.txt]', 'no such file'), ('main=a\\d', 'backslash'), ('shortest', 'shortest')):
            self.cli('grade', 'class', '--assignment', self.write('lab/lab.ini', ASSIGNMENT + more), status=2)
            self.assertIn(cause, self.errors)
        self.totals(ASSIGNMENT + '[student nobody]\nxy=true')
        self.assertIn('no student “nobody”', self.errors)

    def test_what_needs_a_look_is_no_zero(self):
        self.write('class/doubt.py', RIGHT + 'print("Steps: 40")')
        text = self.cli('grade', 'class', 'maze', '--feedback', 'pages', *self.sandbox, status=1)
        self.assertRegex(text, r'doubt +unreadable +0 to 1\nflag +not-run +0 to 1\nlong +valid +1\n')
        self.assertIn('2 valid, 0 not valid, 2 in need of a look', text)
        self.assertEqual(Path('pages/index.html').read_text().count('>0 to 1<'), 2)

    def test_feedback_draws_a_shortest_route_and_says_what_was_done(self):
        self.write('class/long.py', 'open("in.txt")\n' + LONG_WAY)
        for options in ([], ['--shortest']):
            self.cli('grade', 'class', 'maze', '--feedback', 'pages', *options, *self.sandbox, status=1)
            page = Path('pages/long.html').read_text()
            self.assertEqual(page.count('<img'), 2)
            self.assertRegex(page, '(?s)looks for “in.txt”.*A shortest route')

    def test_verdicts_that_are_set(self):
        self.write('lab/lab.ini', ASSIGNMENT.replace('mazes', 'class = ../class\nmazes') + """
            [verdict longer/one.txt]
            verdict = Valid
            comment = A <fair> try, "really"
            [verdict long/two.txt]
            verdict = wrong
            [verdict flag/one.txt]
            verdict = wrong
            comment = Of an older version
            checksum = 0
            [verdict nobody/one.txt]
            """)
        grade = ['grade', '--assignment', 'lab/lab.ini', *self.sandbox]
        self.assertRegex(self.cli(*grade, '--feedback', 'pages', status=1),
                         r'flag +valid +valid +2\nlong +valid +wrong \(set\) +1\nlonger +valid \(set\) +wrong +1\n')
        self.assertRegex(self.errors, r'(?s)flag in one.txt has lapsed.*nobody/one.txt\] is for no student')
        self.assertIn('A &lt;fair&gt; try', Path('pages/longer.html').read_text())
        self.assertNotIn('older', Path('pages/flag.html').read_text())
        row = list(csv.DictReader(self.cli(*grade, '--csv', status=1).splitlines()))[2]
        self.assertEqual((row['one.txt'], row['fault in one.txt']),
                         ('valid', 'set by the teacher: A <fair> try, "really"'))
        self.assertEqual([(row['verdict'], row['set'], row.get('found')) for row in self.rows(*grade, status=1)[2:5]],
                         [('valid', False, None), ('wrong', True, 'valid'), ('valid', True, 'wrong')])

    def test_nothing_is_replaced(self):
        self.write('class/folder/main.py', RIGHT)
        self.write('site/index.html', 'Our course')
        os.symlink('class/long.py', 'link')
        before = {path: path.read_bytes() for path in Path().rglob('*') if path.is_file()}
        for options in (['-o', 'class/long.py'], ['-o', 'link'], ['-o', 'class/folder/main.py'], ['-o', 'lab/two.txt'],
                        ['--feedback', 'class/folder'], ['--feedback', 'site']):
            self.cli('grade', 'class', 'lab', *options, *self.sandbox, status=2)
            self.assertIn('choose another', self.errors)
        self.cli('verify', 'maze', 'class', '-o', 'class/long.py', status=2)
        self.assertEqual({path: path.read_bytes() for path in Path().rglob('*') if path.is_file()}, before)
        for _ in range(2):
            self.cli('grade', 'class', 'maze', '-o', 'class/marks', '--feedback', 'class/pages', *self.sandbox,
                     status=1)
            self.assertNotRegex(Path('class/marks').read_text(), '(?m)^(marks|pages)')


main()
