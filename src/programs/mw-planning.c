#include "programs/mw-planning.h"

#include "io/mw-tree.h"

void
mw_planning_add_path (GStrvBuilder *words, const char *path)
{
  g_autofree char *word = g_strconcat (g_path_is_absolute (path) ? "" : "./", path, NULL);

  g_strv_builder_add (words, word);
}

void
mw_planning_add_build (const MwPlanning *planning, GStrvBuilder *words, gboolean is_long_shot)
{
  GArray *builds = planning->plan->builds;
  g_auto (GStrv) command = g_strv_builder_end (words);

  for (guint i = 0; i < builds->len; i++)
    if (g_strv_equal ((const char *const *) command,
                      (const char *const *) g_array_index (builds, MwBuild, i).words))
      return;
  g_array_append_vals (builds, &(MwBuild){ g_steal_pointer (&command), is_long_shot }, 1);
}

void
mw_planning_set_path (const MwPlanning *planning, const char *variable, const char *first)
{
  const MwLimits *limits = planning->limits;
  const char *users = limits->is_sandboxed ? NULL : g_getenv (variable);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, first, NULL);
  if (limits->libraries != NULL)
    g_strv_builder_addv (builder, (const char **) limits->libraries);
  g_strv_builder_add_many (builder, users, NULL);

  g_auto (GStrv) folders = g_strv_builder_end (builder);
  g_autofree char *path = g_strjoinv (":", folders);
  g_autofree char *setting = g_strjoin ("=", variable, path, NULL);
  if (*folders != NULL)
    g_strv_builder_add (planning->settings, setting);
}

GPtrArray *
mw_planning_list_libraries (const MwPlanning *planning)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (char **library = planning->limits->libraries; library != NULL && *library != NULL; library++)
    {
      g_autoptr (GPtrArray) names = mw_tree_list_top (*library, NULL);

      for (guint i = 0; names != NULL && i < names->len; i++)
        g_ptr_array_add (paths, g_build_filename (*library, names->pdata[i], NULL));
    }
  return paths;
}
