#include "app/commands/mw-remembered.h"

#define KEY "readings"

/* The files that were chosen for longest ago are forgotten. */
#define MAX_FILES 200

void
mw_remembered_store (GSettings *settings, const MwDocument *document)
{
  g_return_if_fail (document != NULL);

  if (settings == NULL || document->location == NULL)
    return;

  g_autofree char *uri = g_file_get_uri (document->location);
  g_auto (GStrv) words = mw_read_options_list (&document->options);
  g_autoptr (GVariant) old = g_settings_get_value (settings, KEY);
  GVariantBuilder files;

  g_variant_builder_init (&files, G_VARIANT_TYPE ("a(ssas)"));
  if (words[0] != NULL)
    g_variant_builder_add (&files, "(ss^as)", uri, document->version != NULL ? document->version : "", words);
  for (gsize i = 0; i < MIN (g_variant_n_children (old), MAX_FILES - 1); i++)
    {
      g_autoptr (GVariant) file = g_variant_get_child_value (old, i);
      const char *other;

      g_variant_get_child (file, 0, "&s", &other);
      if (!g_str_equal (other, uri))
        g_variant_builder_add_value (&files, file);
    }
  g_settings_set_value (settings, KEY, g_variant_builder_end (&files));
}

void
mw_remembered_recall (GSettings *settings, MwDocument *document)
{
  g_return_if_fail (document != NULL && document->location != NULL);

  g_autofree char *uri = g_file_get_uri (document->location);
  g_autoptr (GVariant) files = settings != NULL ? g_settings_get_value (settings, KEY) : NULL;

  for (gsize i = 0; files != NULL && i < g_variant_n_children (files); i++)
    {
      g_autofree const char **words = NULL;
      const char *other, *version;

      g_variant_get_child (files, i, "(&s&s^a&s)", &other, &version, &words);
      if (!g_str_equal (other, uri))
        continue;
      mw_read_options_add_all (&document->options, words, NULL);
      mw_document_forget_places (document, version);
    }
}
