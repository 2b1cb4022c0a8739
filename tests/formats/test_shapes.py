"""The format `shape`: as people and programs write it, and what is said of a bad one."""
import json

from harness import Case, main

MAZE = {'version': 1, 'shape': 'hexagon', 'rows': 2, 'columns': 2, 'start': [0, 0], 'goals': [[1, 1]],
        'passages': [[[0, 0], [1, 0]], [[1, 0], [0, 1]], [[0, 1], [1, 1]]]}
PATH = [[0, 0], [1, 0], [0, 1], [1, 1]]


class Files(Case):
    def test_other_spellings_give_the_same_maze(self):
        text = json.dumps(MAZE, indent=2)
        for spelling in [
            json.dumps(MAZE, sort_keys=True), repr(MAZE), text.upper(), '\ufeff' + text.replace('\n', '\r\n'),
            f'My maze\n```json\n{text}\n```\n', text.replace('1,', '1.0,'),
            json.dumps(MAZE | {'notes': {'shape': [[[1, 2], [3, 4]]]}, 'title': 'Z', 'seed': 4}),
            json.dumps({key: MAZE[key] for key in MAZE if key not in ('version', 'goals')} | {'goal': [1, 1]}),
            json.dumps(MAZE | {'passages': MAZE['passages'] + [pair[::-1] for pair in MAZE['passages']]}),
        ]:
            result = self.rows('solve', '--path', self.write('maze.txt', spelling))[0]
            self.assertEqual([result[key] for key in ('format', 'shape', 'path')], ['shape', 'hexagon', PATH])
            self.assertEqual(self.errors, '')

    def test_a_list_that_is_not_read_gets_a_warning(self):
        for key, value in [('weights', [[1, 5], [1, 1]]), ('route', [[[0, 0], [1, 1]]])]:
            self.assertEqual(self.rows('solve', '--path', '-', input=json.dumps(MAZE | {key: value}))[0]['path'], PATH)
            self.assertIn(f'warning: the list “{key}” is not read', self.errors)

    def test_a_second_maze_is_not_passed_over(self):
        for text in [json.dumps([MAZE, MAZE]), json.dumps(MAZE) + '\n' + json.dumps(MAZE)]:
            self.cli('check', '-', input=text, status=2)
            self.assertIn('only one such maze', self.errors)

    def test_what_is_written_reads_back(self):
        for shape in ('hexagon', 'triangle', 'round'):
            text = self.cli('generate', '--shape', shape, '--mask-text', 'Q', '--costs', '--loops', 50, '--seed', 1)
            sorted_text = json.dumps(json.loads(text), sort_keys=True)
            self.assertEqual(self.cli('convert', '-', '--output-format', 'json', input=sorted_text), text)

    def test_a_table_with_a_key_shape_is_still_a_table(self):
        table = {'shape': 'rectangle', 'maze': [[0, 1, 0], [0, 0, 0]], 'start': [0, 0], 'goal': [0, 2]}
        self.assertEqual(self.rows('solve', '-', input=json.dumps(table))[0]['moves'], 4)

    def test_ends_can_be_chosen(self):
        name = self.write('a.json', json.dumps(MAZE))
        self.assertEqual(self.rows('solve', name, '--path', '--start', '0,1', '--goal', '1,0')[0]['path'],
                         [[0, 1], [1, 0]])
        self.cli('solve', name, '--goal', '2,0', status=2)
        self.assertIn('has no cell [2, 0]', self.errors)

    def test_a_bad_passage_is_named_with_its_line(self):
        lines = self.cli('generate', '--shape', 'round', '--rings', 3, '--seed', 1).split('\n')
        lines[9:9] = ['    [[1,0],[2,2]],']
        self.cli('check', self.write('a.json', '\n'.join(lines)), status=2)
        self.assertRegex(self.errors, r'^a.json:10:\d+: error: the passage from \[1, 0\] to \[2, 2\] is between cells '
                                      'that do not touch')

    def test_faults(self):
        for change, message in [
            ({'passages': [[[0, 0], [1, 1]]]}, 'from [0, 0] to [1, 1] is between cells that do not touch'),
            ({'passages': [[[0, 0], [0, 0]]]}, 'do not touch'),
            ({'passages': [[[0, 1], [0, 2]]]}, 'from [0, 1] to [0, 2] names a cell that the maze does not have'),
            ({'passages': [[[0, 0], [0, 1]], [[0, 0], [0.5, 1]]]}, '[[0,0],[0.5,1]] is not a pair of cells'),
            ({'passages': None}, '“passages” must be a list'),
            ({'mask': ['##', '.#']}, 'from [0, 0] to [1, 0] names a cell'),
            ({'mask': ['##', '#']}, 'element 1 of “mask”'),
            ({'mask': ['..', '..']}, 'leaves no cell'),
            ({'costs': [[1, 1]]}, '“costs” must be a list with one element for each row'),
            ({'costs': [[1, 1], [1, 0]]}, 'the cost of [1, 1]'),
            ({'version': 2}, 'needs a newer Mazewalk'),
            ({'shape': 'oval'}, '“shape” must be'),
            ({'shape': 'round'}, '“rings” must be a whole number'),
            ({'rows': 30000, 'columns': 30000}, 'the limit for its shape is 1,000,000'),
            ({'rows': -1}, '“rows” must be'),
            ({'start': [5, 0]}, '“start” names the cell [5, 0]'),
            ({'goals': [[[1, 1], [0, 1]]]}, 'in “goals”, a cell must be two whole numbers'),
            ({'Rows': 3}, 'given twice'),
        ]:
            self.cli('check', '-', input=json.dumps(MAZE | change), status=2)
            self.assertIn(message, self.errors)
        last_line = json.dumps(MAZE, indent=1).count('\n') + 1
        for text, message in [(json.dumps(MAZE)[:-9], 'not valid JSON'),
                              (json.dumps(MAZE).replace(']], [[', ']] [[', 1), 'not valid JSON'),
                              (json.dumps(MAZE, indent=1)[:-1] + ',\n"x": nope}', f':{last_line + 1}:'),
                              ('{"shape": "round", "x": ' + '[' * 100000, 'nested deeper')]:
            self.cli('check', '-', input=text, status=2)
            self.assertIn(message, self.errors)


main()
