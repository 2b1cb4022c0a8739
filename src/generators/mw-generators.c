#include "generators/mw-generators.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwAlgorithm *const generators[] = {
  &mw_generator_backtracker,   &mw_generator_prim,          &mw_generator_kruskal,
  &mw_generator_wilson,        &mw_generator_eller,         &mw_generator_division,
  &mw_generator_aldous_broder, &mw_generator_hunt_and_kill, &mw_generator_binary_tree,
  &mw_generator_sidewinder,    &mw_generator_empty,
};

const MwAlgorithm *
mw_generator_get (guint index)
{
  return index < G_N_ELEMENTS (generators) ? generators[index] : NULL;
}

const MwAlgorithm *
mw_generator_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    {
      if (g_ascii_strcasecmp (id, generators[i]->id) == 0)
        return generators[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", generators[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no algorithm “%s”; the algorithms are %s"), id, ids->str);
  return NULL;
}
