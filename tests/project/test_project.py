"""The rules that the code and its data keep to."""
import graphlib
import re
import subprocess
import unittest

from harness import BUILD, ROOT, SANITIZED, Case, main

ID = 'org.mazewalk.Mazewalk'
HAS_GUI = (BUILD / 'src/mazewalk').exists()

# The layers that each may include, besides itself.
ENGINE = ['core', 'search', 'solvers', 'generators', 'pictures', 'io', 'formats', 'reports', 'answers', 'supervisor',
          'programs', 'options', 'mice', 'classes', 'render']
LAYERS = {layer: ENGINE[:i] for i, layer in enumerate(ENGINE)}
LAYERS |= {'model': ENGINE, 'cli': ENGINE, 'app': [*ENGINE, 'model']}

# What G_DEFINE_TYPE generates, as gcc and as clang name it.
GENERATED = re.compile(r'\w+_parent_class|\w+_private_offset|(\w+\.)?static_g_define_type_id(\.\d+)?')


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def find_globals(objects):
    symbols = re.findall(r'^\w+ [ lg].{5}[^f] (\S+)\t(\w+) +(?:\.hidden )?(\S+)$', run('objdump', '-t', *objects), re.M)
    return sorted(name for section, size, name in symbols
                  if re.match(r'\.t?(data|bss)(?!\.rel\.ro)|\*COM\*', section) and int(size, 16) > 0
                  and not GENERATED.fullmatch(name))


class Code(Case):
    @unittest.skipIf(SANITIZED, 'sanitizers add variables of their own')
    def test_no_global_variables(self):
        objects = [path for path in (BUILD / 'src').glob('*.p/*.o') if 'mw-resources' not in path.name]
        self.assertGreater(len(objects), 80)
        self.assertEqual(find_globals(objects), [])

    def test_a_global_would_be_found(self):
        self.write('a.c', 'int a; static int b = 1; _Thread_local int c; int *d = &a; int *const table[] = { &a };\n'
                          'int f (void) { static int e; return ++e + ++b; }\n')
        run('cc', '-c', '-O2', '-fPIC', 'a.c')
        self.assertEqual([re.sub(r'^f\.|\.\d+$', '', name) for name in find_globals(['a.o'])], list('abcde'))

    def test_includes_run_one_way(self):
        for path in ROOT.glob('src/**/*.[ch]'):
            layer, text = path.relative_to(ROOT).parts[1], path.read_text()
            self.assertLessEqual(set(re.findall(r'#include "(\w+)/', text)), {layer, *LAYERS[layer]}, path)
            self.assertTrue(layer == 'app' or not re.search(r'#include <g[td]k/', text), path)

    def test_no_files_depend_on_each_other(self):
        """By the symbols that they use, and by the headers that they include. A cycle raises CycleError."""
        owners, uses = {}, {}
        for path in (BUILD / 'src').glob('*.p/*.o'):
            symbols = re.findall(r' ([A-Z]) (mw_\w+)$', run('nm', path), re.M)
            owners |= {name: path.name for kind, name in symbols if kind != 'U'}
            uses[path.name] = [name for kind, name in symbols if kind == 'U']
        self.assertGreater(len(uses), 80)
        graphlib.TopologicalSorter({name: {owners[symbol] for symbol in used} for name, used in uses.items()}).prepare()
        includes = {}
        for path in ROOT.glob('src/**/*.[ch]'):
            name = str(path.relative_to(ROOT / 'src').with_suffix(''))
            includes.setdefault(name, set()).update(set(re.findall(r'#include "(.*)\.h"', path.read_text())) - {name})
        graphlib.TopologicalSorter(includes).prepare()

    def test_no_type_name_means_two_things(self):
        names = [name for path in ROOT.glob('src/**/*.h')
                 for name in set(re.findall(r'^(?:\} |typedef .*?[ *])(Mw\w+)(?:;|\) )', path.read_text(), re.M))]
        self.assertGreater(len(names), 200)
        self.assertEqual({name for name in names if names.count(name) > 1}, set())

    def test_only_algorithms_of_squares_know_of_squares(self):
        squares = re.compile(r'mw_grid_|[.>](grid|rule|rows?|columns?|origin)\b|mw_direction_(?!turn)'
                             r'|MW_(NORTH|EAST|SOUTH|WEST|MOVES_STRAIGHT)|mw_lattice_(get_room|clear)\b')
        files = [*ROOT.glob('src/solvers/*.c'), *ROOT.glob('src/generators/*.c')]
        algorithms = {path.name: path.read_text() for path in files if '.advance = ' in path.read_text()}
        self.assertGreater(len(algorithms), 20)
        knowing = {name for name, text in algorithms.items() if squares.search(text)}
        self.assertLessEqual({'mw-jps.c', 'mw-eller.c'}, knowing)
        self.assertEqual({name for name in knowing if 'MW_TRAIT_SQUARES' not in algorithms[name]}, set())

    def test_every_menu_item_has_a_shortcut_and_an_action(self):
        items = re.findall(r'<item>(.*?)</item>', (ROOT / 'data/ui/menus.ui').read_text(), re.S)
        keys = [re.search(r'"accel">(.*?)<', item)[1] for item in items]
        self.assertEqual(len(set(keys)), len(items))
        code = ''.join(path.read_text() for path in ROOT.glob('src/app/**/*.c'))
        for item in items:
            self.assertIn('{ "%s",' % re.search(r'"action">\w+\.(.*?)<', item)[1], code)


class Translations(Case):
    def test_potfiles(self):
        paths = [*ROOT.glob('src/**/*.[ch]'), *ROOT.glob('data/ui/*.ui')]
        marked = {path for path in paths if re.search(r'\b(N?_|ngettext) \(|translatable=', path.read_text())}
        self.assertEqual({ROOT / line for line in (ROOT / 'po/POTFILES').read_text().split()},
                         marked | set(ROOT.glob('data/*.in')))

    def test_complete(self):
        run('xgettext', '-k_', '-kN_', '--from-code=UTF-8', '-D', ROOT, '-f', ROOT / 'po/POTFILES', '-o', 'all.pot')
        for language in ('de', 'es'):
            run('msgcmp', ROOT / f'po/{language}.po', 'all.pot')
            run('msgfmt', '--check-format', ROOT / f'po/{language}.po')

    def test_placeholders_are_kept(self):
        for language in ('de', 'es'):
            text = run('msgcat', '--no-wrap', ROOT / f'po/{language}.po')
            pairs = re.findall(r'^msgid "(.*\{\w+\}.*)"\nmsgstr "(.*)"', text, re.M)
            self.assertGreater(len(pairs), 20)
            for pair in pairs:
                self.assertEqual(*(sorted(re.findall(r'\{\w+\}', sentence)) for sentence in pair), pair)


@unittest.skipUnless(HAS_GUI, 'the window is not built')
class Desktop(Case):
    def test_desktop_file(self):
        self.assertEqual(run('desktop-file-validate', BUILD / f'data/{ID}.desktop'), '')

    def test_metainfo(self):
        """The project has no licence and no home page to name, so only those may be missed."""
        done = subprocess.run(['appstreamcli', 'validate', '--no-net', BUILD / f'data/{ID}.metainfo.xml'],
                              capture_output=True, text=True)
        self.assertIn('Validation', done.stdout)
        self.assertLessEqual(set(re.findall(r'^[EW]: \S+ (\S+)', done.stdout, re.M)),
                             {'metadata-license-missing', 'url-homepage-missing'})

    def test_schema(self):
        self.assertEqual(run('glib-compile-schemas', '--strict', '--dry-run', ROOT / 'data'), '')


main()
