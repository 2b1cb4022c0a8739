"""The contest rules, against a second reading of them that thinks in rooms."""
import itertools
import random

from harness import Case, main

GENERATORS = 'backtracker prim kruskal wilson eller division aldous-broder hunt-and-kill binary-tree sidewinder empty'
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def read_rooms(text):
    """From the format num to the rooms that each room leads to."""
    lines = [list(map(int, line.split())) for line in text.splitlines()]
    return {(x, y): {(x + dx, y + dy) for (dx, dy), wall in zip(SIDES, walls) if not wall} for x, y, *walls in lines}


def write_rooms(rooms):
    return ''.join(f'{x} {y} ' + ' '.join(str(int((x + dx, y + dy) not in ways)) for dx, dy in SIDES) + '\n'
                   for (x, y), ways in rooms.items())


def follow_wall(rooms):
    room, heading, seen = (0, 0), 0, set()
    while rooms[room] and (room, heading) not in seen:
        seen.add((room, heading))
        heading = next(way % 4 for way in range(heading + 1, heading - 3, -1)
                       if (room[0] + SIDES[way % 4][0], room[1] + SIDES[way % 4][1]) in rooms[room])
        room = room[0] + SIDES[heading][0], room[1] + SIDES[heading][1]
    return {room for room, _ in seen}


def find_broken(rooms):
    right, top = max(rooms)
    centre = set(itertools.product({right // 2, (right + 1) // 2}, {top // 2, (top + 1) // 2}))
    reached = [(0, 0)]
    for room in reached:
        reached += rooms[room] - set(reached)
    squares = [{(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x in range(right) for y in range(top)]

    def count_doors(group):
        return sum(len(rooms[room] & group) for room in group) // 2

    faults = {'accessible': len(reached) < len(rooms), 'start-walls': len(rooms[0, 0]) != 1,
              'one-entrance': sum(len(rooms[room] - centre) for room in centre) != 1,
              'hollow-centre': count_doors(centre) != {1: 0, 2: 1, 4: 4}[len(centre)],
              'posts': any(count_doors(square) == 4 for square in squares if square != centre),
              'wall-follower': follow_wall(rooms) & centre}
    return {rule for rule, is_broken in faults.items() if is_broken}


class Contest(Case):
    def generate(self, chance, generator):
        return read_rooms(self.cli('generate', '--contest', '--algorithm', generator, '--output-format', 'num',
                                   '--seed', chance.randrange(1000), '--loops', chance.choice((0, 0, 40, 100)),
                                   '--rows', chance.randrange(11, 23, 2), '--columns', chance.randrange(11, 23, 2)))

    def test_generated_mazes_meet_the_rules(self):
        chance = random.Random(1)
        for generator in GENERATORS.split() * 6:
            rooms = self.generate(chance, generator)
            self.assertEqual((find_broken(rooms), rooms[0, 0]), (set(), {(0, 1)}), generator)

    def test_check_finds_what_is_broken(self):
        chance, wanted = random.Random(2), []
        for number in range(150):
            rooms = self.generate(chance, 'kruskal')
            for _ in range(chance.randrange(8)):
                (x, y), (dx, dy) = chance.choice([(0, 0), *rooms]), chance.choice(SIDES)
                if (x + dx, y + dy) in rooms:
                    rooms[x, y] ^= {(x + dx, y + dy)}
                    rooms[x + dx, y + dy] ^= {(x, y)}
            self.write(str(number), write_rooms(rooms))
            wanted.append(find_broken(rooms))
        rows = self.rows('check', '--contest', *range(150), status=1)
        self.assertEqual([set(row['broken_rules']) for row in rows], wanted)
        self.assertEqual(len(set().union(*wanted)), 6)

    def test_the_usual_maze(self):
        self.cli('generate', '--contest', '-o', 'maze')
        self.assertRegex(self.cli('check', '--contest', 'maze'), '(?s)33 rows, 33 columns.*It meets the contest rules')

    def test_a_place_is_named_as_a_mouse_counts(self):
        self.write('maze', '+-+-+-+\n|   | |\n+ + +-+\n| |    \n+ +-+ +\n|     |\n+-+-+-+\n')
        rules = self.rows('check', '--contest', 'maze', status=1)[0]['broken_rules']
        self.assertIn('room (X 2, Y 2)', rules['accessible'])
        self.assertIn('doorway (X 2½, Y 1)', rules['enclosed'])

    def test_what_cannot_be_a_contest_maze(self):
        for options in (['--rows', 9], ['--rows', 12], ['--unsolvable'], ['--costs'], ['--output-format', 'digits']):
            self.cli('generate', '--contest', *options, status=2)
        self.cli('check', '--contest', self.write('maze', 'S..\n##G\n'), status=2)


main()
