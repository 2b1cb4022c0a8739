/* Everything that the window writes. An export holds its own copy of what it needs, so that it can run
 * on another thread while the user goes on. */
#pragma once

#include "model/mw-document.h"
#include "render/mw-image.h"

typedef enum
{
  MW_EXPORT_MAZES,
  MW_EXPORT_TRACE,
  MW_EXPORT_REPORT,
  MW_EXPORT_PICTURE
} MwExportKind;

/* Counted by reference. */
typedef struct
{
  MwExportKind kind;
  MwDocument *document; /* that it is from; only for the main thread */
  GArray *mazes;        /* of MwMaze: all those of the document */
  guint first;          /* those to write */
  guint count;
  guint shown; /* the one to save in a format that holds only one */
  guint revision;
  char *input;           /* the document's own file, which only its mazes may replace */
  GFile *target;         /* NULL to write into `bytes` */
  char *target_version;  /* of the file that mazes may replace, or NULL */
  GBytes *text;          /* the text that it was pasted as, or that its file had last */
  MwReadOptions options; /* with which that is read */
  const MwFormat *read_as;
  const MwFormat *format;
  MwPicture picture;   /* its first run serves traces and reports too */
  char *title;         /* which the picture borrows */
  gboolean is_forced;  /* mazes are written even if the format loses something */
  gboolean is_patched; /* they were saved by changing cells of that text */
  gboolean is_partial; /* the file lacks something that the mazes have */
  MwCount every;       /* of a trace; one that is too large sets this to what would do, or to 0 */
  GBytes *bytes;
} MwExport;

/* An export of all the mazes, in the document's format. It keeps the title and the script of @picture. */
MwExport *mw_export_new (MwExportKind kind, MwDocument *document, const MwPicture *picture);
MwExport *mw_export_ref (MwExport *export);
void mw_export_unref (MwExport *export);

/* A format that would lose something gives MW_ERROR_LOSS, a target of another version MW_ERROR_CHANGED, and a
 * long trace MW_ERROR_TOO_LARGE. */
gboolean mw_export_run (MwExport *export, const MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExport, mw_export_unref)
