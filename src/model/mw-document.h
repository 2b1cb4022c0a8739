/* A file of mazes as the window has it: where it comes from, what is in it, and what has been edited. */
#pragma once

#include "generators/common/mw-recipe.h"
#include "generators/mw-generators.h"
#include "model/mw-history.h"

/* A document is counted by reference. It is made empty, loaded on any one thread, and then belongs to
 * the main thread. */
typedef struct
{
  char *name;      /* safe to show */
  GFile *location; /* one of these three is the source */
  GBytes *text;
  MwRecipe recipe;
  const MwFormat *recipe_format;
  guint64 seed;
  MwReadOptions options;

  MwDiagnostics *diagnostics;
  MwMazeFile *file; /* NULL unless it has loaded */
  MwHistory *history;
  guint saved_revision;
  char *version;     /* of the file on disk that these mazes are from */
  GBytes *last_text; /* of that file, to save its own characters and code even if it has gone; or NULL */
} MwDocument;

/* The base name of any file, safe to show. */
char *mw_file_dup_name (GFile *file);

/* A text that is another whenever the file at @location has changed; NULL if there is no such file. */
char *mw_file_dup_version (GFile *location);

MwDocument *mw_document_new_for_file (GFile *location);
MwDocument *mw_document_new_for_bytes (GBytes *bytes);
MwDocument *mw_document_new_for_text (const char *text);
MwDocument *mw_document_new_for_recipe (const MwRecipe *recipe, const MwFormat *format, guint64 seed);

/* An empty document with the same source and options, to be read again. */
MwDocument *mw_document_new_like (const MwDocument *document);

MwDocument *mw_document_ref (MwDocument *document);
void mw_document_unref (MwDocument *document);

/* On failure, the reasons are in the diagnostics. */
gboolean mw_document_load (MwDocument *document, const MwProgress *progress);

gboolean mw_document_is_modified (const MwDocument *document);

/* The path of its file, or NULL if it has none that could be written. */
const char *mw_document_get_path (const MwDocument *document);

/* Whether its file is no longer the one that was read or saved. */
gboolean mw_document_is_outdated (const MwDocument *document);

/* Takes the lines and the positions out of its options, unless its file is still at the @version that they
 * were chosen for. What the symbols mean stays true. */
void mw_document_forget_places (MwDocument *document, const char *version);

/* Records that @revision is now in @location, in @format: with the user's characters, to be read with
 * @options, or with the format's if that is NULL. */
void mw_document_mark_saved (MwDocument *document, GFile *location, const MwFormat *format,
                             const MwReadOptions *options, guint revision);

/* Its name without an extension, followed by @ending. */
char *mw_document_suggest_name (const MwDocument *document, const char *ending);

/* Returns copies of the mazes, as an array of MwMaze that another thread may have. */
GArray *mw_document_dup_mazes (const MwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDocument, mw_document_unref)
