"""Writes a walk, a list of (row, column), as other people's programs do. Each style gives one text."""
import itertools
import json
import textwrap

COMPASS = {(-1, 0): 'N', (-1, 1): 'NE', (0, 1): 'E', (1, 1): 'SE', (1, 0): 'S', (1, -1): 'SW', (0, -1): 'W',
           (-1, -1): 'NW'}
WORDS = {'N': 'north', 'E': 'east', 'S': 'south', 'W': 'west'}
ARROWS = {'N': 'up', 'E': 'right', 'S': 'down', 'W': 'left'}


def directions(walk):
    return [COMPASS[b[0] - a[0], b[1] - a[1]] for a, b in zip(walk, walk[1:])]


def turns(walk):
    """From an entrance on the left."""
    words = []
    ways = ['NESW'.index(way) for way in ['E', *directions(walk)]]
    for before, after in zip(ways, ways[1:]):
        words += [[], ['R'], ['R', 'R'], ['L']][(after - before) % 4] + ['F']
    return words


def count_runs(words):
    runs = []
    for word in words:
        if runs and runs[-1][1] == word:
            runs[-1][0] += 1
        else:
            runs.append([1, word])
    return ' '.join(f'{count}{word}' if count > 1 else word for count, word in runs)


CELLS = [
    lambda walk: ' -> '.join(f'({r},{c})' for r, c in walk),
    lambda walk: 'Path: {' + ', '.join(f'r{r}c{c}' for r, c in walk) + '}',
    lambda walk: ''.join(f'{r + 1} {c + 1}\r\n' for r, c in walk),
    lambda walk: 'The path is:\n' + ''.join(f'Step {i}: ({r + 1}, {c + 1})\n' for i, (r, c) in enumerate(walk, 1)),
    json.dumps,
]
ANY_COMPASS = [
    lambda walk: ' '.join(directions(walk)),
    lambda walk: 'Enter a file name: Solution: ' + ', '.join(directions(walk)),
]
STRAIGHT_ONLY = [
    lambda walk: ''.join(directions(walk)),
    lambda walk: '\n'.join(WORDS[way].title() for way in directions(walk)),
    lambda walk: ' '.join(ARROWS[way] for way in directions(walk)),
    lambda walk: ''.join(ARROWS[way][0].upper() for way in directions(walk)),
    lambda walk: ' '.join(turns(walk)),
    lambda walk: count_runs(turns(walk)),
]


def border(rows):
    edge = ['+' + '-' * len(rows[0]) + '+']
    return edge + ['|' + ''.join(row) + '|' for row in rows] + edge


# Each has a wall, a floor, a mark and a way to set the rows.
LAYOUTS = [
    ('#', '.', '*', lambda rows: [''.join(row) for row in rows]),
    ('#', '.', 'X', lambda rows: [' '.join(row) for row in rows]),
    ('█', ' ', '+', lambda rows: [''.join(row) for row in rows]),
    ('1', '0', '2', lambda rows: ['[' + ', '.join(row) + ']' for row in rows]),
    ('@', '.', 'o', border),
    ('#', '.', '\x1b[31m*\x1b[0m', lambda rows: ['  ' + ' '.join(row) for row in rows]),
]


def picture(grid, marked, layout, current=None):
    wall, floor, mark, arrange = layout
    rows = [['M' if (r, c) == current else mark if (r, c) in marked else wall if cell == '#' else floor
             for c, cell in enumerate(row)] for r, row in enumerate(grid)]
    return '\n'.join(arrange(rows)) + '\n'


def frames(grid, walk, layout, trail, head):
    return ''.join(f'\nMove {i}\n' + picture(grid, set(walk[:i + 1]) if trail else (), layout, cell if head else None)
                   for i, cell in enumerate(walk))


def packed(walk, letters):
    return [letters['NESW'.index(way)] for way in directions(walk)]


def runs(words):
    return [(word, len(list(group))) for word, group in itertools.groupby(words)]


def lines(form, cells):
    return '\n'.join(form.format(*cell, i=i) for i, cell in enumerate(cells))


MORE_CELLS = [
    lambda walk: ' -> '.join(f'[{r}][{c}]' for r, c in walk),
    lambda walk: lines('row={}, col={}', walk),
    lambda walk: lines('x = {1}, y = {0}', walk),
    lambda walk: lines('Move to ({}, {})', walk),
    lambda walk: lines('{i}. Row {} Column {}', walk),
    lambda walk: lines('{i} {} {}', walk),
    lambda walk: lines('Passo {i}: {} x {}', walk),
    lambda walk: 'Route: ' + ' '.join(f'{r},{c}' for r, c in walk),
    lambda walk: '[' + ', '.join(f'(np.int64({r}), np.int64({c}))' for r, c in walk) + ']',
    lambda walk: textwrap.fill(str(walk), 37),
    lambda walk: json.dumps({'start': walk[0], 'path': walk}, indent=2),
    lambda walk: json.dumps([{'row': r, 'col': c} for r, c in walk], indent=1),
    lambda walk: '\n'.join(f'Moved from {a} to {b}' for a, b in zip(walk, walk[1:])),
    lambda walk: 'The path, from the stack:\n' + ' <- '.join(map(str, reversed(walk))),
    lambda walk: lines('({}, {})', reversed(walk)),
    lambda walk: str(dict(reversed(list(zip(walk, walk[1:]))))) if len(set(walk)) == len(walk) else str(walk),
    lambda walk: '\n'.join(f'{cell} {way}' for cell, way in zip(walk, directions(walk) + [''])),
    lambda walk: '\n'.join(f'Go {WORDS[way]} to {cell}' for cell, way in zip(walk[1:], directions(walk))),
    lambda walk: ' '.join(f'({r}, {c}, {way})' for (r, c), way in zip(walk, ['S'] + directions(walk))),
]
MORE_DIRECTIONS = [
    lambda walk: ' '.join(packed(walk, '↑→↓←')),
    lambda walk: 'Moves: ' + ''.join(packed(walk, '^>v<')),
    lambda walk: ' → '.join(directions(walk)),
    lambda walk: str([ARROWS[way] for way in directions(walk)]),
    lambda walk: ', '.join(f'{ARROWS[way].title()} {count}' for way, count in runs(directions(walk))),
    lambda walk: ''.join(f'{count}{way}' for way, count in runs(directions(walk))),
    lambda walk: ' '.join(f'{way}x{count}'.replace('x', ' x') for way, count in runs(packed(walk, 'URDL'))),
    lambda walk: '\n'.join(f'Walk {count} steps {WORDS[way]}.' for way, count in runs(directions(walk))),
    lambda walk: '\n'.join(f'Step {i}: move {ARROWS[way]}' for i, way in enumerate(directions(walk), 1)),
    lambda walk: '\n'.join(f'The mouse runs and moves {WORDS[way]}' for way in directions(walk)),
    lambda walk: f'Found path {"".join(packed(walk, "URDL"))} in {len(walk) - 1} steps',
]


def draw(grid, cell_text, wall='#', floor='.', between=' '):
    return '\n'.join(between.join(cell_text.get((r, c), wall if cell == '#' else floor) for c, cell in enumerate(row))
                     for r, row in enumerate(grid))


def mark(walk, text):
    return dict.fromkeys(walk, text)


# Each takes the grid and a path.
PICTURES = [
    lambda grid, path: draw(grid, mark(path, '1'), '0', '0'),
    lambda grid, path: draw(grid, mark(path, '1'), '-', '-'),
    lambda grid, path: draw(grid, {cell: str(i) for i, cell in enumerate(path)}, '-1', '-1', ', '),
    lambda grid, path: draw(grid, mark(path, '1.'), '0.', '0.'),
    lambda grid, path: draw(grid, mark(path, '\x1b[42m.\x1b[0m')),
    lambda grid, path: draw(grid, mark(path, '\x1b[1;31m0\x1b[m'), '1', '0'),
    lambda grid, path: draw(grid, mark(path, '\x1b[48;5;196m  \x1b[0m'), '\x1b[47m  \x1b[0m', '  ', ''),
    lambda grid, path: draw(grid, {cell: f'{i:2}' for i, cell in enumerate(path, 1)}, ' #', ' .'),
    lambda grid, path: draw(grid, {cell: f'{i:3}' for i, cell in enumerate(path)}, '###', '   ', ''),
    lambda grid, path: draw(grid, {cell: str(i % 10) for i, cell in enumerate(path)}, between=''),
    lambda grid, path: draw(grid, mark(path, '🟩'), '⬛', '⬜', ''),
    lambda grid, path: draw(grid, mark(path, '*') | {path[0]: 'S'}, '█', ' ', ''),
    lambda grid, path: '\n'.join(str(list(row)) for row in draw(grid, mark(path, '*'), '#', ' ', '').split('\n')),
    lambda grid, path: '\n\n'.join(f'| {row} |' for row in draw(grid, mark(path, 'P'), '1', '0', ' | ').split('\n')),
]

BEFORE = ['Enter the file name: ', 'Reading maze.txt...\n', 'Maze Solver v1.2 (c) 2024\n', '=' * 30 + '\n', '\n',
          'Loaded a maze of {rows} x {columns}\n', 'Start: {start}\nGoal: {goal}\n', '{rows} {columns}\n',
          'Searching from {start} to {goal}\n', 'Choose: 1) BFS  2) DFS  3) A*\n', 'Checking if a path exists...\n',
          'Legend: # = wall, * = path, S = start, E = end\n', 'Directions tried: N, E, S, W\n', 'Path found!\n',
          "solver.c:12:9: warning: unused variable 'n'\n   12 |     int n; // no path\n      |         ^\n"]
AFTER = ['Time: 0.002 s', 'Took 12 ms', 'Nodes expanded: 371', 'Cells visited: 44 (61.1%)', 'Path length: {moves}',
         'The path has {cells} cells.', 'Solved in {moves} steps', 'Total cost = {moves}.0', 'Press Enter to exit',
         'Solve another? (y/n): n', 'Done.', 'None', 'Process finished with exit code 0', 'Max queue length: 77',
         'Goodbye, see you later!', 'real\t0m0.004s', '2024-03-05 12:30:45']
NO_PATH = ['No path found', 'NO SOLUTION', 'The maze is unsolvable.', 'Cannot reach the exit', 'There is no way out!',
           'Sorry, this maze cannot be solved', "Couldn't find a path.", 'Unable to find a route to the goal',
           'Goal is unreachable', 'The exit is not reachable from the start', 'IMPOSSIBLE', 'Maze has no exit',
           "Solution doesn't exist", 'A path does not exist', 'Path not found', 'Failed to find a solution',
           'Path exists: False', 'Is there a path? No', 'No valid route from (0, 0) to (2, 2)', 'The mouse is trapped!',
           'This maze is not solvable', 'There isn’t a way through', 'Path: None', 'Path: []', '-1', '0 paths found',
           'Enter file name: No path.', 'Error: no path exists for the given maze', 'No possible path!!!',
           'The maze is not escapable', 'Distance from (0, 0) to (2, 2) is inf', 'path length: 0', 'path is empty',
           'Shortest path: N/A', 'Status ..... FAILED', "You can't get there from here."]


def among_chatter(text, chance, grid, path):
    facts = dict(rows=len(grid), columns=len(grid[0]), start=path[0], goal=path[-1], moves=len(path) - 1,
                 cells=len(path))
    before = ''.join(chance.sample(BEFORE, chance.randrange(4))).format(**facts)
    return before + text + '\n' + '\n'.join(chance.sample(AFTER, chance.randrange(4))).format(**facts) + '\n'
