"""No word excuses a false route, and nothing is wrong without proof."""
import itertools

import styles
from harness import main
from verifying import Verifying

HALL = 'S....\n.##..\n...#.\n##..G\n'
GRID = HALL.split()
TOP = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 4), (2, 4), (3, 4)]
BOTTOM = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (3, 2), (3, 3), (3, 4)]
THROUGH_WALL = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (3, 4)]
VISITED = sorted({*TOP, *BOTTOM}, key=sum)
HEADINGS = ['', 'depth search', 'BFS:', 'Visited', 'Exploring...', 'withQueue:', 'Möglicher Weg', 'Path:']


def picture(cells):
    return styles.draw(GRID, styles.mark(cells, '*'))


WRITERS = [picture, str, lambda cells: styles.lines('({}, {})', cells)]


class Claims(Verifying):
    def setUp(self):
        super().setUp()
        self.write('maze', HALL)

    def test_no_heading_excuses_a_false_route(self):
        cases = []
        for first, second, write, other in itertools.product(HEADINGS, HEADINGS[1::3], WRITERS, WRITERS):
            cases.append((f'{first}\n{write(TOP)}\n\nAnother\n{second}\n{other(BOTTOM)}', 'valid', 7))
            for cells in (THROUGH_WALL, TOP[:2] + TOP[3:]):
                bad, good = f'{first}\n{write(cells)}\n\n', f'{second}\n{other(BOTTOM)}\n\n'
                cases += [(bad + good, 'wrong unreadable', None), (good + bad, 'wrong unreadable', None)]
        self.expect(cases)

    def test_a_final_route_outranks_a_log(self):
        logs = ['Going forward\nTurning left\n' * 9,
                styles.lines('Checking ({}, {})', itertools.product(range(4), range(5))),
                styles.lines('Besuche ({}, {})', VISITED), '\n'.join(f'Queue: {VISITED[i:i + 3]}' for i in range(9)),
                'Visited:\n' + picture(VISITED), 'You cannot go north\nYou cannot go west\n' * 3]
        self.expect([(f'{log}\n{route}', 'valid', 7) for log in logs for route in ('EEESESS', str(TOP))]
                    + [(f'{log}\n\nPath: EEESSSE', 'wrong', 'into a wall') for log in logs])

    def test_lengths_are_not_excused_by_a_word(self):
        self.expect([(f'{TOP}\n{words}', verdict, None) for words, verdict in [
            ('Shortest possible path length: 99', 'wrong'), ('Shortest possible path length: 7', 'valid'),
            ('Maximum path length: 99', 'unreadable'), ('Max queue length: 99', 'valid'),
            ('Length: 7\nLength: 12', 'unreadable'), ('No diagonal path segments', 'valid')]])

    def test_a_false_length_in_any_usual_words(self):
        wordings = ['Shortest path: {}', 'Path length from S to G is {}', 'Distance from S to E: {}',
                    'dist = {}', 'Hops: {}',
                    'Path lenght: {}', 'Answer: {}', '{}', 'The exit is {} squares away',
                    'Length of path in 4x5 maze: {}']
        self.expect([(f'EEESESS\n{words.format(length)}', verdicts, None) for words in wordings
                     for length, verdicts in ((7, 'valid'), (19, 'wrong unreadable'))])

    def test_each_method_answers_for_itself(self):
        def both(first, second):
            return f'BFS: EESS\nLength {first}\nDFS: SSENNESS\nLength {second}'

        self.write('maze', 'S...\n....\n..G#\n')
        self.expect([(both(4, 8), 'valid', None), (both(4, 4), 'wrong', 'has 8 moves'), (both(8, 8), 'wrong', 'has 4')]
                    + [(f'BFS path: EESS\n{other}', 'wrong unreadable', None)
                       for other in ('DFS: None', 'DFS failed', 'DFS: -1', 'NO', 'Trapped!', 'DFS path: E',
                                     'Could not reach (2, 2)')])

    def test_pictures_side_by_side(self):
        def beside(*routes):
            return '\n'.join(map('   '.join, zip(*(picture(cells).split('\n') for cells in routes))))

        self.write('maze', '\n'.join(['#' * 7, *(f'#{row}#' for row in GRID), '#' * 7]))
        edge = '   '.join(['# ' * 6 + '#'] * 2)
        walled = [edge + ''.join(f'\n# {row.replace("   ", " #   # ")} #' for row in beside(left, TOP).split('\n'))
                  + f'\n{edge}' for left in ([], BOTTOM, THROUGH_WALL)]
        self.expect(list(zip(walled, ('valid', 'valid', 'wrong'), (7, 7, 'through that wall'))))

    def test_harmless_lines_do_no_harm(self):
        lines = ['Move cost = 1', 'Read 4 lines of length 5', 'Up: 0, Down: 3, Left: 0, Right: 4', 'Parent: None',
                 'Directions = [(0,1),(1,0),(0,-1),(-1,0)]', 'Possible moves: [(0, 1), (1, 0)]']
        self.expect([(f'{line}\n{picture(TOP)}', 'valid', 7) for line in lines]
                    + [(f'{line}\n{picture(TOP)}', 'valid unreadable', None)
                       for line in (f'First steps: {TOP[:4]}', 'Path: (0, 0) (0, 1) ... (2, 4) (3, 4)',
                                    'Legal moves: N, S, W')])

    def test_more_ways_to_give_a_route(self):
        emoji = styles.draw(GRID, styles.mark(TOP, '🟩') | {TOP[0]: '🐭', TOP[-1]: '🧀'}, '⬛', '⬜', '')
        self.expect([('[' + ', '.join(f'java.awt.Point[x={c},y={r}]' for r, c in TOP) + ']', 'valid', 7),
                     ('Path: ' + ', '.join(f'Cell({r}, {c})' for r, c in TOP), 'valid', 7), (emoji, 'valid', 7),
                     (str([(c, 3 - r) for r, c in TOP]), 'valid', 7), ('Path: dddsddsass', 'unreadable', 'this list'),
                     (f'Path: {[TOP[i * 3 % 8] for i in range(8)]}', 'unreadable', None)])

    def test_what_may_be_right_is_not_wrong(self):
        transposed = '\n'.join(map(''.join, zip('***#', '##*#', '..**', '.##*')))
        self.expect([(picture(VISITED), 'unreadable', '--as'), (f'Recorrido\n{TOP[:-1]}', 'unreadable', '--omits-goal'),
                     (str(TOP[:-1]), 'wrong', 'stops short'), ('[0, 1, 2, 3, 8, 9, 14, 19]', 'unreadable', 'this list'),
                     ('derecha derecha derecha abajo derecha abajo abajo', 'unreadable', 'this list'),
                     ('rechts\n' * 3 + 'runter\nrechts\nrunter\nrunter\nfertig', 'unreadable', 'a line for each move'),
                     (str(TOP[1:-1]), 'valid', 7), (str(TOP[-2:0:-1]), 'valid', 7),
                     (str(TOP[-2::-1]), 'unreadable', None)])
        self.expect([(write(TOP[:-1]), 'valid', 7) for write in WRITERS] + [(str(TOP[:-2]), 'wrong', None)],
                    '--omits-goal')
        self.write('maze', 'S..#\n##.#\n....\n.##G\n')
        self.expect([(transposed, 'unreadable', 'rows as columns')])
        self.write('maze', 'S..#.\n.###.\n..#.G\n')
        self.expect([('S**#.\n*###.\n**#.G\nSem saída', 'unreadable', '--no-path'),
                     ('Sem saída', 'unreadable', '--no-path')])
        self.expect([('S**#.\n*###.\n**#.G\nSem saída', 'valid', None)], '--no-path', 'sem saída')

    def test_which_sign_is_the_floor(self):
        self.write('maze', '#G###\n#...#\n#.#.#\n#...#\n#S###\n')
        self.expect([('#.###\n#.__#\n#.# #\n#.  #\n# ###', 'valid', 4),
                     ('#.###\n#.__#\n# # #\n#.  #\n# ###', 'wrong', None),
                     ('XGXXX\nXOOOX\nXOXOX\nXOOOX\nXSXXX\n\nXGXXX\nX+OOX\nX+XOX\nX+OOX\nXSXXX', 'valid', 4)])

    def test_letters_that_are_no_directions(self):
        self.expect([('S | p p p\np p | p p\np p p p E', 'unreadable', 'looks like a picture'),
                     ('1)cbadgdfdabgebhgfddcehgeheahaaaahhgdbhagdhbfgb', 'unreadable', 'this list')])

    def test_a_maze_that_may_have_been_misread(self):
        self.write('maze', '0 0 0 0\n1 1 0 1\n0 0 0 1\n0 1 0 0\n')
        self.expect([('0 0 * *\n1 1 * 1\n* * * 1\n* 1 0 0', 'unreadable', '--start')], '--wall', 1)
        self.write('maze', '#######\n#S-O-O#\n#####|#\n#G-O-O#\n#######\n')
        self.expect([('Maze solved', 'unreadable', '--wall')])

    def test_stray_bytes(self):
        self.expect([(b'\xd5\xd2\0\n' + str(TOP).encode() + b'\n\0\n', 'valid', 7),
                     (b'\0\n' + str(THROUGH_WALL).encode(), 'wrong', 5), (b'\0\1 E \2 N', 'unreadable', 'UTF-8')])

    def test_frames_and_the_picture_that_they_leave(self):
        frames = [styles.picture(GRID, TOP[:i], styles.LAYOUTS[1]) + '\n' for i in range(1, len(TOP) + 1)]
        broken = styles.picture(GRID, TOP[:2] + TOP[3:], styles.LAYOUTS[1])
        self.expect([(''.join(frames[:3] + frames[4:]), 'valid', 7), (''.join(frames[:-1]) + broken, 'wrong', None)])


main()
