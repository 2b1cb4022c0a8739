"""Property tests: in every style, and among random chatter, a right answer passes and a corrupted one does not."""
import random

import styles
from harness import main
from verifying import Verifying

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LISTS = styles.CELLS + styles.MORE_CELLS + styles.ANY_COMPASS + styles.STRAIGHT_ONLY + styles.MORE_DIRECTIONS


def search_depth_first(grid, start, goal, steps=STEPS):
    """Returns the path, and a log of ('push' or 'pop', cell, the cell then on top)."""
    stack, seen, log = [start], {start}, [('push', start, start)]
    while stack and stack[-1] != goal:
        r, c = stack[-1]
        ways = [(r + down, c + across) for down, across in steps
                if 0 <= r + down < len(grid) and 0 <= c + across < len(grid[0]) and grid[r + down][c + across] != '#']
        if cell := next((way for way in ways if way not in seen), None):
            seen.add(cell)
            stack.append(cell)
            log.append(('push', cell, cell))
        else:
            log.append(('pop', stack.pop(), stack[-1] if stack else None))
    return stack, log


class Styles(Verifying):
    def mazes(self, count):
        for seed in range(count):
            grid = self.make_maze(seed)
            yield grid, self.find_path('--solver', 'bfs'), random.Random(seed)

    def test_right_answers(self):
        for grid, path, chance in self.mazes(12):
            texts = [style(path) for style in LISTS] + [style(grid, path) for style in styles.PICTURES]
            texts += [styles.picture(grid, path, layout) for layout in styles.LAYOUTS]
            texts += [styles.frames(grid, path, layout, True, True) for layout in styles.LAYOUTS]
            texts += [chance.choice(texts) + '\n\nPath:\n' + chance.choice(texts) for _ in range(12)]
            texts += [styles.draw(grid, {}) + '\n\n' + text for text in chance.sample(texts, 12)]
            self.expect([(styles.among_chatter(text, chance, grid, path), 'valid', len(path) - 1) for text in texts])

    def test_corrupted_answers(self):
        for grid, path, chance in self.mazes(12):
            at, wall = chance.choice([(i, (r + down, c + across)) for i, (r, c) in enumerate(path[2:-1], 2)
                                      for down, across in STEPS if grid[r + down][c + across] == '#'])
            through_wall, short = path[:at + 1] + [wall] + path[at:], path[:-chance.randrange(2, 4)]
            gap = path[:at] + path[at + 1:]
            texts = [style(walk) for style in LISTS for walk in (through_wall, short)]
            texts += [style(grid, cells) for style in styles.PICTURES for cells in (short, gap, path + [wall])]
            right = [style(path) for style in LISTS] + [style(grid, path) for style in styles.PICTURES]
            texts += [chance.choice(right) + '\n\nPath:\n' + text for text in chance.sample(texts, 20)]
            texts += [f'{text}\nLength of the route: {len(path) + chance.choice([-2, 1, 5])}' for text in right]
            self.expect([(styles.among_chatter(text, chance, grid, path), 'wrong unreadable', None) for text in texts])

    def test_searches_and_their_logs(self):
        for grid, shortest, chance in self.mazes(12):
            path, log = search_depth_first(grid, shortest[0], shortest[-1])
            visits = [cell for what, cell, _ in log if what == 'push']
            dead_ends = styles.mark(visits, 'x')
            logs = ['\n'.join(f'{what} {cell}' for what, cell, _ in log),
                    '\n'.join(str(top) for _, _, top in log),
                    '\n'.join(f'Move to {top}' if what == 'push' else f'Backtrack to {top}' for what, _, top in log),
                    '\n'.join(f'Visiting {top}' if what == 'push' else 'Dead end, going back' for what, _, top in log),
                    styles.frames(grid, [top for _, _, top in log], styles.LAYOUTS[1], True, True)]
            searches = [styles.lines('Exploring ({}, {})', visits), styles.lines('({}, {})', visits),
                        'Visited:\n' + styles.draw(grid, dead_ends),
                        '\n'.join(f'Current path: {path[:i]}' for i in range(1, len(path)))]
            pictures = [styles.draw(grid, dead_ends | styles.mark(path, '*')),
                        styles.draw(grid, dead_ends | dict(zip(path, styles.packed(path, '^>v<') + ['G'])))]
            self.expect([(text, 'valid', None) for text in logs], '--as', 'backtrack')
            self.expect([(styles.among_chatter(text, chance, grid, path), 'valid', None) for text in logs + pictures]
                        + [(f'{log}\nPath: {path}', 'valid', None) for log in logs + searches]
                        + [(f'{log}\nPath: {path[:-2]}', 'wrong', None) for log in logs + searches])

    def test_tiny_mazes(self):
        """With few walls to go by, nearly any text could pass for a picture."""
        for seed in range(10, 30):
            chance = random.Random(seed)
            rows, columns = chance.randrange(3, 6), chance.randrange(3, 6)
            grid = [['#' if chance.random() < 0.2 else '.' for _ in range(columns)] for _ in range(rows)]
            grid[0][0], grid[-1][-1] = 'S', 'G'
            self.write('maze', ''.join(''.join(row) + '\n' for row in grid))
            path, _ = search_depth_first(grid, (0, 0), (rows - 1, columns - 1), STEPS[1:] + STEPS[:1])
            answers = [style(path) for style in LISTS] if path else styles.NO_PATH
            self.expect([(styles.among_chatter(text, chance, grid, path) if path else f'BFS\nSolving\n{text}',
                          'valid', None) for text in answers], '--facing', 'E')

    def test_paths_that_touch_themselves(self):
        for seed in range(30):
            chance = random.Random(seed)
            side = chance.randrange(5, 24)
            grid = [['#' if chance.random() < 0.15 else '.' for _ in range(side)] for _ in range(side)]
            grid[0][0], grid[-1][-1] = 'S', 'G'
            self.write('maze', ''.join(''.join(row) + '\n' for row in grid))
            paths = [search_depth_first(grid, (0, 0), (side - 1, side - 1),
                                        chance.sample(STEPS, 4))[0] for _ in range(6)]
            n_open = sum(cell != '#' for row in grid for cell in row)
            if cases := [(styles.draw(grid, styles.mark(path, '*')), 'valid', len(path) - 1)
                         for path in paths if 0 < len(path) < n_open]:
                self.expect(cases)

    def test_ways_to_say_no_path(self):
        self.write('maze', 'S.#\n###\n#.G\n')
        self.expect([(text + end, 'valid', None) for text in styles.NO_PATH for end in ('', '\nTime: 0.1 s\nDone.')])
        self.expect([(text + end, 'unanswered wrong unreadable', None) for text in styles.NO_PATH
                     for end in ('\nSegmentation fault', '\nPath found!', '\nReached the goal')])
        self.write('maze', 'S..\n##.\n#.G\n')
        self.expect([(text, 'wrong', 'there is one of 4 moves') for text in styles.NO_PATH])


main()
