#include "model/results/mw-packing.h"

GVariant *
mw_pack_bytes (gconstpointer data, gsize size)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, data, size, 1);
}

GVariant *
mw_pack_text (const char *text)
{
  return g_variant_new_maybe (G_VARIANT_TYPE_BYTESTRING,
                              text != NULL ? g_variant_new_bytestring (text) : NULL);
}

GVariant *
mw_pack_findings (const GArray *findings)
{
  g_return_val_if_fail (findings != NULL, NULL);

  g_auto (GVariantBuilder) all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (MW_FINDINGS_TYPE));

  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);
      GVariant *script = finding->script != NULL
                             ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, finding->script, TRUE)
                             : NULL;

      g_variant_builder_add (&all, "(@ay@may@maym@ay)", mw_pack_bytes (finding, sizeof *finding),
                             mw_pack_text (finding->fault.message), mw_pack_text (finding->assumed), script);
    }
  return g_variant_builder_end (&all);
}

GVariant *
mw_pack_listing (const MwListing *listing)
{
  g_return_val_if_fail (listing != NULL, NULL);

  g_auto (GVariantBuilder) all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (MW_LISTING_TYPE));

  for (guint i = 0; i < listing->lines->len; i++)
    {
      const MwListedLine *line = &g_array_index (listing->lines, MwListedLine, i);

      g_variant_builder_add (&all, "(suyy)", line->text, line->number, line->type, line->is_counted);
    }
  return g_variant_builder_end (&all);
}

/* NULL for a "maybe" that holds nothing. The copy is aligned for any struct, as a part of @tuple is not. */
GBytes *
mw_unpack_bytes (GVariant *tuple, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (tuple, index);
  g_autoptr (GVariant) value = g_variant_is_of_type (child, G_VARIANT_TYPE_MAYBE)
                                   ? g_variant_get_maybe (child)
                                   : g_variant_ref (child);

  return value != NULL ? g_bytes_new (g_variant_get_data (value), g_variant_get_size (value)) : NULL;
}

char *
mw_unpack_text (GVariant *tuple, gsize index)
{
  g_autoptr (GBytes) bytes = mw_unpack_bytes (tuple, index);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

void
mw_unpack_struct (GVariant *tuple, gsize index, gpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = mw_unpack_bytes (tuple, index);

  g_return_if_fail (g_bytes_get_size (bytes) == size);

  memcpy (data, g_bytes_get_data (bytes, NULL), size);
}

void
mw_unpack_array (GVariant *tuple, gsize index, GArray *array)
{
  g_autoptr (GBytes) bytes = mw_unpack_bytes (tuple, index);

  g_array_append_vals (array, g_bytes_get_data (bytes, NULL),
                       g_bytes_get_size (bytes) / g_array_get_element_size (array));
}

GArray *
mw_unpack_findings (GVariant *tuple, gsize index)
{
  g_autoptr (GVariant) all = g_variant_get_child_value (tuple, index);
  GArray *findings = mw_findings_new (g_variant_n_children (all));

  for (guint i = 0; i < findings->len; i++)
    {
      g_autoptr (GVariant) packed = g_variant_get_child_value (all, i);
      MwFinding *finding = &g_array_index (findings, MwFinding, i);

      /* Its three pointers come back with the rest, and mean nothing now. */
      mw_unpack_struct (packed, 0, finding, sizeof *finding);
      finding->fault.message = mw_unpack_text (packed, 1);
      finding->assumed = mw_unpack_text (packed, 2);
      finding->script = mw_unpack_bytes (packed, 3);
    }
  return findings;
}

MwListing *
mw_unpack_listing (GVariant *tuple, gsize index)
{
  g_autoptr (GVariant) all = g_variant_get_child_value (tuple, index);
  MwListing *listing = mw_listing_new ();
  MwListedLine line;
  GVariantIter lines;

  for (g_variant_iter_init (&lines, all);
       g_variant_iter_next (&lines, "(&suyy)", &line.text, &line.number, &line.type, &line.is_counted);)
    {
      line.text = g_string_chunk_insert (listing->texts, line.text);
      g_array_append_val (listing->lines, line);
    }
  return listing;
}
