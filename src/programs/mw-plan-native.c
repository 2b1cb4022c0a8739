/* A folder of C or C++ seldom says which sources belong together, and may hold old versions and tests. So the
 * fewest are tried first, and more only if those do not link. */

#include "programs/mw-plan-native.h"

#include "programs/mw-language.h"

typedef enum
{
  NAMED_MODULES, /* the sources whose headers it includes */
  ALL_MODULES,   /* all that have no main function, and the libraries */
  ALL_SOURCES,   /* even those with one, such as a module with its own test */
} Reach;

typedef struct
{
  const MwPlanning *planning;
  GPtrArray *paths;     /* its own, and those of the libraries */
  GPtrArray *named;     /* the main file, and what it names, however indirectly */
  GHashTable *included; /* the names of the files that any source includes */
  const char *executable;
} Project;

static gboolean
is_source (const char *path)
{
  return mw_language_find (path) == MW_LANGUAGE_C || mw_language_find (path) == MW_LANGUAGE_CPP;
}

/* Whether @used has the file at @path or, if that is a source, a header that is named like it. */
static gboolean
is_named_in (GHashTable *used, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = g_strndup (name, strcspn (name, "."));
  g_autofree char *header = g_strconcat (stem, ".h", NULL);
  g_autofree char *cpp_header = g_strconcat (stem, ".hpp", NULL);

  return g_hash_table_contains (used, name)
         || (is_source (path)
             && (g_hash_table_contains (used, header) || g_hash_table_contains (used, cpp_header)));
}

/* Each round adds what the last one's files include. */
static void
find_named (Project *project)
{
  const char *folder = project->planning->sources->project.folder;

  g_ptr_array_add (project->named, project->planning->main->path);
  for (guint n_known = 0; n_known < project->named->len;)
    {
      g_autoptr (GHashTable) used = mw_language_list_uses (folder, project->named);

      n_known = project->named->len;
      for (guint i = 0; i < project->paths->len; i++)
        if (is_named_in (used, project->paths->pdata[i])
            && !g_ptr_array_find_with_equal_func (project->named, project->paths->pdata[i], g_str_equal,
                                                  NULL))
          g_ptr_array_add (project->named, project->paths->pdata[i]);
    }
}

static gboolean
is_compiled (const Project *project, const char *path, Reach reach)
{
  const MwPlanning *planning = project->planning;
  g_autofree char *name = g_path_get_basename (path);
  gboolean is_named = g_ptr_array_find_with_equal_func (project->named, path, g_str_equal, NULL);

  /* A source that another includes must not be compiled a second time. */
  if (!is_source (path) || g_str_equal (path, planning->main->path)
      || g_hash_table_contains (project->included, name))
    return FALSE;
  if (mw_language_has_main (planning->sources->project.folder, path))
    return is_named && reach == ALL_SOURCES;
  return is_named
         || (reach > NAMED_MODULES && (planning->sources->project.is_whole || g_path_is_absolute (path)));
}

static void
add_build (const Project *project, Reach reach, gboolean is_all_cpp, const char *option)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GPtrArray) compiled = g_ptr_array_new ();
  gboolean has_cpp = is_all_cpp;

  g_ptr_array_add (compiled, project->planning->main->path);
  for (guint i = 0; i < project->paths->len; i++)
    if (is_compiled (project, project->paths->pdata[i], reach))
      g_ptr_array_add (compiled, project->paths->pdata[i]);
  for (guint i = 0; i < compiled->len; i++)
    has_cpp |= mw_language_find (compiled->pdata[i]) == MW_LANGUAGE_CPP;

  /* Until 2020, C compilers let a header define a variable for all that include it. */
  g_strv_builder_add_many (words, has_cpp ? "c++" : "cc", "-pipe", "-fcommon", "-o", project->executable,
                           option, NULL);
  for (guint i = 0; i < compiled->len; i++)
    {
      gboolean is_c = !is_all_cpp && mw_language_find (compiled->pdata[i]) == MW_LANGUAGE_C;

      g_strv_builder_add_many (words, "-x", is_c ? "c" : "c++", NULL);
      mw_planning_add_path (words, compiled->pdata[i]);
    }
  g_strv_builder_add_many (words, "-x", "none", NULL);
  for (guint i = 0; reach > NAMED_MODULES && i < project->paths->len; i++)
    if (mw_language_matches ("^/.*\\.(o|a|so)$", project->paths->pdata[i]))
      mw_planning_add_path (words, project->paths->pdata[i]);
  g_strv_builder_add (words, "-lm");
  mw_planning_add_build (project->planning, words, reach == ALL_SOURCES || is_all_cpp);
}

/* The folders of its own headers, as a search path. */
static char *
list_header_folders (const MwSources *sources)
{
  GString *path = g_string_new (".");
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < sources->project.paths->len; i++)
    {
      char *parent = mw_is_header (sources->project.paths->pdata[i])
                         ? g_path_get_dirname (sources->project.paths->pdata[i])
                         : NULL;

      if (parent != NULL && g_hash_table_add (known, parent))
        g_string_append_printf (path, ":./%s", parent);
    }
  return g_string_free (path, FALSE);
}

void
mw_plan_native (const MwPlanning *planning)
{
  const MwSources *sources = planning->sources;
  g_autoptr (GPtrArray) paths = mw_planning_list_libraries (planning);
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  g_autofree char *usual = g_build_filename (sources->project.folder, "program", NULL);
  g_autofree char *headers = list_header_folders (sources);
  Project project = { planning, paths, named,
                      .executable = g_file_test (usual, G_FILE_TEST_IS_DIR) ? "./.program" : "./program" };

  for (guint i = 0; i < sources->project.paths->len; i++)
    g_ptr_array_insert (paths, (int) i, g_strdup (sources->project.paths->pdata[i]));
  find_named (&project);

  g_autoptr (GHashTable) included = mw_language_list_uses (sources->project.folder, named);
  project.included = included;
  add_build (&project, NAMED_MODULES, FALSE, NULL);
  add_build (&project, ALL_MODULES, FALSE, NULL);
  /* Where a name is defined twice, as main then is, the first counts. */
  add_build (&project, ALL_SOURCES, FALSE, "-Wl,--allow-multiple-definition");
  /* Some give everything to the C++ compiler, whatever it is called, and some use a newer standard. */
  add_build (&project, ALL_MODULES, TRUE,
             mw_language_find (planning->main->path) == MW_LANGUAGE_CPP ? "-std=gnu++20" : NULL);

  g_strv_builder_add (planning->run, project.executable);
  mw_planning_set_path (planning, "CPATH", headers);
  mw_planning_set_path (planning, "LIBRARY_PATH", NULL);
  mw_planning_set_path (planning, "LD_LIBRARY_PATH", NULL);
}
