#include "formats/mw-formats.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwFormat *const formats[] = {
  &mw_format_entrance, &mw_format_digits,      &mw_format_grid, &mw_format_blocks,   &mw_format_costs,
  &mw_format_csv,      &mw_format_code,        &mw_format_json, &mw_format_movingai, &mw_format_lines,
  &mw_format_box,      &mw_format_underscores, &mw_format_num,  &mw_format_maz,      &mw_format_hex,
  &mw_format_pyamaze,  &mw_format_walls,       &mw_format_png,  &mw_format_lattice,  &mw_format_pixels,
  &mw_format_shape,
};

const MwFormat *
mw_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

const MwFormat *
mw_format_get_written (guint index)
{
  static const MwFormat *const written[] = {
    &mw_format_entrance, &mw_format_digits,   &mw_format_grid, &mw_format_costs,
    &mw_format_lines,    &mw_format_movingai, &mw_format_png,  &mw_format_json,
    &mw_format_code,     &mw_format_csv,      &mw_format_num,  &mw_format_maz,
  };

  return index < G_N_ELEMENTS (written) ? written[index] : NULL;
}

const MwFormat *
mw_format_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GString) ids = g_string_new (NULL);

  /* That is the code which is written. */
  if (g_ascii_strcasecmp (id, "c") == 0)
    return &mw_format_code;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      if (g_ascii_strcasecmp (id, formats[i]->id) == 0)
        return formats[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", formats[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no format “%s”; the formats are %s"), id, ids->str);
  return NULL;
}

const MwFormat *
mw_format_choose_for_recipe (const MwRecipe *recipe)
{
  g_return_val_if_fail (recipe != NULL, NULL);

  if (recipe->is_for_contest)
    return &mw_format_lines;
  if (recipe->shape != NULL)
    return &mw_format_shape;
  if (recipe->has_costs)
    return &mw_format_costs;
  return mw_recipe_has_ends_on_edge (recipe) ? &mw_format_entrance : &mw_format_grid;
}

gboolean
mw_read_options_add_all (MwReadOptions *options, const char *const *words, GError **error)
{
  g_return_val_if_fail (options != NULL && words != NULL, FALSE);

  for (; words[0] != NULL && words[1] != NULL; words += 2)
    if (g_str_equal (words[0], "--format") ? (options->format = mw_format_find (words[1], error)) == NULL
                                           : !mw_read_options_add (options, words[0], words[1], error))
      return FALSE;
  return TRUE;
}
