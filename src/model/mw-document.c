#include "model/mw-document.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"

#define MAX_KEPT_CELLS (1 << 22)

char *
mw_file_dup_name (GFile *file)
{
  g_return_val_if_fail (file != NULL, NULL);

  g_autofree char *name = g_file_get_basename (file);

  return mw_text_make_safe (name != NULL ? name : "", -1);
}

static MwDocument *
create (const char *name)
{
  MwDocument *document = g_atomic_rc_box_new0 (MwDocument);

  document->name = g_strdup (name);
  document->diagnostics = mw_diagnostics_new ();
  return document;
}

MwDocument *
mw_document_new_for_file (GFile *location)
{
  g_return_val_if_fail (location != NULL, NULL);

  g_autofree char *name = mw_file_dup_name (location);
  MwDocument *document = create (name);

  document->location = g_object_ref (location);
  return document;
}

MwDocument *
mw_document_new_for_bytes (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  MwDocument *document = create (_ ("Pasted Maze"));

  document->text = g_bytes_ref (bytes);
  return document;
}

MwDocument *
mw_document_new_for_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_document_new_for_bytes (bytes);
}

static void
keep_recipe (MwDocument *document, const MwRecipe *recipe)
{
  document->recipe = *recipe;
  if (recipe->stencil != NULL)
    mw_grid_ref (recipe->stencil);
}

MwDocument *
mw_document_new_for_recipe (const MwRecipe *recipe, const MwFormat *format, guint64 seed)
{
  g_return_val_if_fail (recipe != NULL, NULL);

  g_autofree char *name = g_strdup_printf ("%s-%" G_GUINT64_FORMAT, recipe->generator->id, seed);
  MwDocument *document = create (name);

  keep_recipe (document, recipe);
  document->recipe_format = format;
  document->seed = seed;
  return document;
}

MwDocument *
mw_document_new_like (const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  MwDocument *like = create (document->name);

  g_set_object (&like->location, document->location);
  like->text = document->text != NULL ? g_bytes_ref (document->text) : NULL;
  keep_recipe (like, &document->recipe);
  like->recipe_format = document->recipe_format;
  like->seed = document->seed;
  like->options = document->options;
  return like;
}

MwDocument *
mw_document_ref (MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  return g_atomic_rc_box_acquire (document);
}

static void
clear (gpointer data)
{
  MwDocument *document = data;

  g_clear_pointer (&document->history, mw_history_free);
  g_clear_pointer (&document->file, mw_maze_file_free);
  g_clear_pointer (&document->text, g_bytes_unref);
  g_clear_pointer (&document->last_text, g_bytes_unref);
  g_clear_object (&document->location);
  g_clear_pointer (&document->recipe.stencil, mw_grid_unref);
  mw_diagnostics_free (document->diagnostics);
  g_free (document->version);
  g_free (document->name);
}

void
mw_document_unref (MwDocument *document)
{
  g_return_if_fail (document != NULL);

  g_atomic_rc_box_release_full (document, clear);
}

char *
mw_file_dup_version (GFile *location)
{
  g_return_val_if_fail (location != NULL, NULL);

  g_autoptr (GFileInfo) info =
      g_file_query_info (location, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
                      : NULL;
}

static MwMazeFile *
read_text (MwDocument *document, const MwProgress *progress)
{
  g_autoptr (MwSource) source = mw_source_new_for_bytes (document->text, document->diagnostics, progress);

  return mw_maze_file_read (source, &document->options, document->diagnostics);
}

static MwMazeFile *
generate (MwDocument *document, const MwProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_auto (MwMaze) maze = { 0 };

  if (!mw_format_adapt_recipe (document->recipe_format, &document->recipe, &error)
      || !mw_format_generate (document->recipe_format, &maze, &document->recipe,
                              &(MwRandom){ document->seed }, progress, &error))
    {
      mw_diagnostics_abort (document->diagnostics, error);
      return NULL;
    }

  MwMazeFile *file = mw_maze_file_new (document->recipe_format);
  MwOrigin origin = !mw_recipe_has_ends_on_edge (&document->recipe) ? MW_ORIGIN_CHOICE
                    : document->recipe.is_corner_to_corner          ? MW_ORIGIN_CORNERS
                                                                    : MW_ORIGIN_TWO_OPENINGS;

  file->wall = file->format->wall;
  mw_maze_file_add (file, &maze,
                    file->format->is_for_contests
                        ? (MwOrigins){ MW_ORIGIN_CORNER_ROOM, MW_ORIGIN_CENTRE_ROOMS }
                        : (MwOrigins){ origin, origin });
  return file;
}

/* A program cannot be written anew from its maze. The text of a huge picture can, all but its characters. */
static GBytes *
load_last_text (const MwDocument *document)
{
  const MwFormat *format = document->file->format;
  const MwGrid *grid = mw_maze_file_get (document->file, 0)->grid;
  const char *path = mw_document_get_path (document);
  gboolean is_worth_keeping =
      format == &mw_format_code || format == &mw_format_json || mw_grid_get_span (grid) <= MAX_KEPT_CELLS;

  return is_worth_keeping && !format->is_binary && path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
             ? g_file_load_bytes (document->location, NULL, NULL, NULL)
             : NULL;
}

gboolean
mw_document_load (MwDocument *document, const MwProgress *progress)
{
  g_return_val_if_fail (document != NULL, FALSE);

  if (document->location != NULL)
    {
      document->version = mw_file_dup_version (document->location);
      document->file =
          mw_maze_file_load (document->location, &document->options, document->diagnostics, progress);
    }
  else if (document->text != NULL)
    document->file = read_text (document, progress);
  else
    document->file = generate (document, progress);
  if (document->file == NULL)
    return FALSE;
  document->history = mw_history_new (document->file);
  document->last_text = load_last_text (document);
  return TRUE;
}

gboolean
mw_document_is_modified (const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, FALSE);

  return mw_history_get_revision (document->history) != document->saved_revision;
}

const char *
mw_document_get_path (const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  return document->location != NULL ? g_file_peek_path (document->location) : NULL;
}

gboolean
mw_document_is_outdated (const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, FALSE);

  g_autofree char *version = document->location != NULL ? mw_file_dup_version (document->location) : NULL;

  return version != NULL && g_strcmp0 (version, document->version) != 0;
}

void
mw_document_forget_places (MwDocument *document, const char *version)
{
  g_return_if_fail (document != NULL);

  g_autofree char *now = document->location != NULL ? mw_file_dup_version (document->location) : NULL;
  MwReadOptions *options = &document->options;

  if (g_strcmp0 (now, version) != 0)
    options->first_line = options->last_line = options->start.count = options->goal.count =
        options->has_corners = 0;
}

void
mw_document_mark_saved (MwDocument *document, GFile *location, const MwFormat *format,
                        const MwReadOptions *options, guint revision)
{
  g_return_if_fail (document != NULL && format != NULL);

  g_free (document->name);
  g_free (document->version);
  document->name = mw_file_dup_name (location);
  document->version = mw_file_dup_version (location);
  g_set_object (&document->location, location);
  document->file->format = format;
  document->saved_revision = revision;
  document->options = options != NULL ? *options : (MwReadOptions){ 0 };
  if (options != NULL)
    return;
  g_clear_pointer (&document->last_text, g_bytes_unref);
  document->file->wall = format->wall;
  for (guint i = 0; i < document->file->mazes->len; i++)
    mw_maze_file_get (document->file, i)->has_rooms = format->has_rooms;
}

char *
mw_document_suggest_name (const MwDocument *document, const char *ending)
{
  g_return_val_if_fail (document != NULL, NULL);

  const char *dot = strrchr (document->name, '.');

  return g_strdup_printf (
      "%.*s%s",
      (int) (dot != NULL && dot > document->name ? (gsize) (dot - document->name) : strlen (document->name)),
      document->name, ending);
}

GArray *
mw_document_dup_mazes (const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  GArray *mazes = g_array_sized_new (FALSE, FALSE, sizeof (MwMaze), document->file->mazes->len);

  g_array_set_clear_func (mazes, (GDestroyNotify) mw_maze_clear);
  for (guint i = 0; i < document->file->mazes->len; i++)
    {
      MwMaze copy = mw_maze_copy (mw_maze_file_get (document->file, i));

      g_array_append_val (mazes, copy);
    }
  return mazes;
}
