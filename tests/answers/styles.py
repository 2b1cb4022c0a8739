"""Writes a walk, a list of (row, column), as other people's programs do. Each style gives one text."""
import json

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
