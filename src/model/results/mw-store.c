#include "model/results/mw-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"

/* Each run is two files, so that a table is read without its megabytes of output. */
#define SUMMARY ".summary"
#define DETAILS ".details"

#define FASTEST_COMPRESSION 1

char *
mw_store_locate (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);

  return g_build_filename (g_get_user_cache_dir (), "mazewalk", "runs", name, NULL);
}

char *
mw_store_make_key (const char *const *texts)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (; *texts != NULL; texts++)
    g_checksum_update (checksum, (const guchar *) *texts, (gssize) strlen (*texts) + 1);
  return g_strdup (g_checksum_get_string (checksum));
}

/* Takes over @converter. */
static GBytes *
convert (gconstpointer data, gsize size, gpointer converter)
{
  g_autoptr (GConverter) held = converter;
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, held);

  if (!g_output_stream_write_all (stream, data, size, NULL, NULL, NULL)
      || !g_output_stream_close (stream, NULL, NULL))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static gboolean
save (const char *store, const char *key, const char *ending, GVariant *value, GError **error)
{
  g_autofree char *path = g_strconcat (store, "/", key, ending, NULL);
  g_autoptr (GBytes) packed =
      convert (g_variant_get_data (value), g_variant_get_size (value),
               g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, FASTEST_COMPRESSION));

  return g_file_set_contents_full (path, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
                                   error);
}

gboolean
mw_store_save (const char *store, const char *key, GVariant *summary, GVariant *details, GError **error)
{
  g_return_val_if_fail (store != NULL && key != NULL, FALSE);

  g_autoptr (GError) failure = NULL;

  g_mkdir_with_parents (store, 0700);
  /* With the summary last, a run that is in the table can always be played. */
  return (save (store, key, DETAILS, details, &failure) && save (store, key, SUMMARY, summary, &failure))
         || mw_fail (error, MW_ERROR_INVALID, _ ("the results cannot be kept: %s"), failure->message);
}

/* gzip has a checksum of its own, which finds any damage. */
static GVariant *
load (const char *store, const char *key, const char *ending, const char *type)
{
  g_autofree char *path = g_strconcat (store, "/", key, ending, NULL);
  g_autofree char *packed = NULL;
  gsize size = 0;
  g_autoptr (GBytes) bytes =
      g_file_get_contents (path, &packed, &size, NULL) && size > 0
          ? convert (packed, size, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP))
          : NULL;

  return bytes != NULL ? g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), bytes, FALSE))
                       : NULL;
}

GVariant *
mw_store_load_summary (const char *store, const char *key, const char *type)
{
  g_return_val_if_fail (store != NULL && key != NULL, NULL);

  return load (store, key, SUMMARY, type);
}

GVariant *
mw_store_load_details (const char *store, const char *key, const char *type)
{
  g_return_val_if_fail (store != NULL && key != NULL, NULL);

  return load (store, key, DETAILS, type);
}

void
mw_store_prune (const char *store, const GPtrArray *keys)
{
  g_return_if_fail (store != NULL && keys != NULL);

  g_autoptr (GPtrArray) names = mw_tree_list_top (store, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < keys->len; i++)
    if (keys->pdata[i] != NULL)
      g_hash_table_add (kept, keys->pdata[i]);
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *key = g_strndup (names->pdata[i], strcspn (names->pdata[i], "."));
      g_autofree char *path = g_build_filename (store, names->pdata[i], NULL);

      if (!g_hash_table_contains (kept, key))
        g_unlink (path);
    }
}
