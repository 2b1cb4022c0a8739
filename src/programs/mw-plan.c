#include "programs/mw-plan.h"

#include "programs/mw-java.h"
#include "programs/mw-language.h"
#include "programs/mw-plan-native.h"

/* Java keeps new objects apart. That room, and the virtual machine's own, come on top of the program's. */
#define JAVA_NURSERY_MIB 64
#define JAVA_RUNTIME_MIB 320

/* javac refuses a source that is not in the encoding that it is told, even for a letter in a comment. */
static gboolean
is_all_utf8 (const MwSources *sources)
{
  for (guint i = 0; i < sources->project.paths->len; i++)
    {
      g_autofree char *path =
          g_build_filename (sources->project.folder, sources->project.paths->pdata[i], NULL);
      g_autofree char *text = NULL;

      if (mw_language_find (path) == MW_LANGUAGE_JAVA && g_file_get_contents (path, &text, NULL, NULL)
          && !g_utf8_validate (text, -1, NULL))
        return FALSE;
    }
  return TRUE;
}

/* javac finds the other sources by the names of their classes. Only where that fails is it given them all,
 * since one of them may be a test that needs JUnit, or an old version. */
static void
add_javac (const MwPlanning *planning, gboolean takes_all)
{
  const MwSources *sources = planning->sources;
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_add_many (words, "javac", "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                           "-encoding", is_all_utf8 (sources) ? "UTF-8" : "ISO-8859-1", "-Xprefer:source",
                           "-d", ".", NULL);
  for (guint i = 0; i < sources->project.paths->len; i++)
    {
      const char *path = sources->project.paths->pdata[i];
      g_autofree char *text = takes_all && mw_language_find (path) == MW_LANGUAGE_JAVA
                                  ? mw_language_read_source (sources->project.folder, path)
                                  : NULL;

      if (g_str_equal (path, planning->main->path) || (text != NULL && strstr (text, "org.junit") == NULL))
        {
          g_autofree char *name = mw_java_name_source (sources->project.folder, path);

          mw_planning_add_path (words, name);
        }
    }
  mw_planning_add_build (planning, words, FALSE);
}

static void
add_jars (GString *class_path, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], ".jar"))
      g_string_append_printf (class_path, ":%s", (const char *) paths->pdata[i]);
}

static void
plan_java (const MwPlanning *planning)
{
  const MwSources *sources = planning->sources;
  g_autofree char *root = mw_java_find_root (sources->project.folder, planning->main->path);
  g_autoptr (GPtrArray) libraries = mw_planning_list_libraries (planning);
  g_autoptr (GString) class_path = g_string_new (NULL);
  g_autofree char *heap =
      g_strdup_printf ("-Xmx%" G_GUINT64_FORMAT "m", (planning->limits->memory >> 20) + JAVA_NURSERY_MIB);

  add_javac (planning, FALSE);
  add_javac (planning, sources->project.is_whole);
  g_string_printf (class_path, ".:%s", root);
  add_jars (class_path, libraries);
  add_jars (class_path, sources->project.paths);
  mw_planning_set_path (planning, "CLASSPATH", class_path->str);
  g_strv_builder_add_many (planning->run, "java", heap, "-Xmn" G_STRINGIFY (JAVA_NURSERY_MIB) "m",
                           "-XX:+UseSerialGC", "-XX:-UsePerfData", planning->main->class, NULL);
  planning->plan->runtime_memory = (guint64) JAVA_RUNTIME_MIB << 20;
}

static void
plan_python (const MwPlanning *planning)
{
  const char *path = planning->main->path;
  g_autofree char *text = mw_language_read_source (planning->sources->project.folder, path);
  g_autofree char *package = g_path_get_dirname (path);
  g_autofree char *root = g_path_get_dirname (package);
  /* A file in a package imports its neighbours through the package's name, or with a dot. */
  g_autofree char *roots = strchr (path, '/') != NULL ? g_strconcat ("./", root, ":.", NULL) : NULL;
  g_autoptr (GStrvBuilder) build = g_strv_builder_new ();

  /* It is compiled too, so that a mistake of syntax counts as it does in the other languages. */
  g_strv_builder_add_many (build, "python3", "-I", "-m", "py_compile", NULL);
  mw_planning_add_path (build, path);
  mw_planning_add_build (planning, build, FALSE);
  mw_planning_set_path (planning, "PYTHONPATH", roots);
  g_strv_builder_add (planning->run, "python3");
  if (roots != NULL && mw_language_matches ("^from\\s+\\.", text))
    {
      g_autofree char *module = mw_language_extract ("([^/]+/[^/]+)\\.\\w+\\z", path);

      g_strv_builder_add_many (planning->run, "-m", g_strdelimit (module, "/", '.'), NULL);
    }
  else
    mw_planning_add_path (planning->run, path);
}

static void
plan_javascript (const MwPlanning *planning)
{
  g_autoptr (GStrvBuilder) build = g_strv_builder_new ();

  g_strv_builder_add_many (build, "node", "--check", NULL);
  mw_planning_add_path (build, planning->main->path);
  mw_planning_add_build (planning, build, FALSE);
  mw_planning_set_path (planning, "NODE_PATH", NULL);
  g_strv_builder_add (planning->run, "node");
  mw_planning_add_path (planning->run, planning->main->path);
}

/* The user's commands may be of any language. */
static void
plan_other (const MwPlanning *planning)
{
  static const char *const variables[] = { "CPATH",      "LIBRARY_PATH", "LD_LIBRARY_PATH",
                                           "PYTHONPATH", "NODE_PATH",    "RUBYLIB" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    mw_planning_set_path (planning, variables[i], NULL);
  mw_planning_add_path (planning->run, planning->main->path != NULL ? planning->main->path : "program");
}

static void
clear_build (gpointer build)
{
  g_strfreev (((MwBuild *) build)->words);
}

MwPlan
mw_plan_new (const MwSources *sources, const MwMain *main, const MwLimits *limits)
{
  g_return_val_if_fail (sources != NULL && main != NULL, (MwPlan){ 0 });

  MwLanguage language = main->path != NULL ? mw_language_find (main->path) : MW_LANGUAGE_NONE;
  MwPlan plan = { g_array_new (FALSE, FALSE, sizeof (MwBuild)) };
  g_autoptr (GStrvBuilder) run = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) settings = g_strv_builder_new ();
  MwPlanning planning = { sources, main, limits, &plan, run, settings };

  g_array_set_clear_func (plan.builds, clear_build);
  if (language == MW_LANGUAGE_JAVA)
    plan_java (&planning);
  else if (language == MW_LANGUAGE_PYTHON)
    plan_python (&planning);
  else if (language == MW_LANGUAGE_JAVASCRIPT)
    plan_javascript (&planning);
  else if (language != MW_LANGUAGE_NONE)
    mw_plan_native (&planning);
  else
    plan_other (&planning);
  plan.run = g_strv_builder_end (run);
  plan.settings = g_strv_builder_end (settings);
  return plan;
}

void
mw_plan_clear (MwPlan *plan)
{
  g_clear_pointer (&plan->builds, g_array_unref);
  g_clear_pointer (&plan->run, g_strfreev);
  g_clear_pointer (&plan->settings, g_strfreev);
}
