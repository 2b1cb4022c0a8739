/* The faults found in one file, in the order of the file. All text in them is safe to show. */
#pragma once

#include "io/mw-account.h"
#include "io/mw-line.h"

/* Of each severity. */
#define MW_MAX_DIAGNOSTICS 20

typedef enum
{
  MW_WARNING,
  MW_ERROR_IN_FILE
} MwSeverity;

typedef struct
{
  MwSeverity severity;
  guint64 line; /* from 1, or 0 for the file as a whole */
  int column;   /* in characters, from 1 */
  char *message;
  char *advice;       /* or NULL */
  char *plain_advice; /* the same without the options of the command line, where it names any; else NULL */
  char *excerpt;      /* the line, clipped round the fault; or NULL */
  int caret;          /* the byte of the excerpt at which the fault is */
} MwDiagnostic;

typedef struct
{
  GPtrArray *items;   /* of MwDiagnostic */
  guint counts[2];    /* of the items, by severity */
  guint omitted;      /* past MW_MAX_DIAGNOSTICS */
  gboolean strict;    /* warnings count as errors */
  gboolean closed;    /* after a fault that ends the reading, whatever follows from it is not recorded */
  gboolean is_faulty; /* there has been an error that is no mere warning under `strict` */
  guint n_errors;     /* all errors, omitted or not */
  MwDiagnostic *latest;
  MwAccount account;
} MwDiagnostics;

MwDiagnostics *mw_diagnostics_new (void);
void mw_diagnostics_free (MwDiagnostics *diagnostics);

/* Records a fault at byte @offset of @line, which is NULL for the file as a whole. */
void mw_diagnostics_add (MwDiagnostics *diagnostics, MwSeverity severity, const MwLine *line, gsize offset,
                         const char *format, ...) G_GNUC_PRINTF (5, 6);

#define mw_diagnostics_error(diagnostics, ...) mw_diagnostics_add (diagnostics, MW_ERROR_IN_FILE, __VA_ARGS__)
#define mw_diagnostics_warn(diagnostics, ...) mw_diagnostics_add (diagnostics, MW_WARNING, __VA_ARGS__)

/* Says what to do about the fault that was just recorded. */
void mw_diagnostics_advise (MwDiagnostics *diagnostics, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, for advice that names options of the command line. The window shows @plain in its place. */
void mw_diagnostics_advise_options (MwDiagnostics *diagnostics, const char *advice, const char *plain);

/* Advises to name the characters of the maze, with @advice on the command line. */
void mw_diagnostics_advise_naming (MwDiagnostics *diagnostics, const char *advice);

/* Records @error for the file as a whole, and closes. */
void mw_diagnostics_abort (MwDiagnostics *diagnostics, const GError *error);

/* Takes back what was said about @line and those after it, when a better explanation has turned up. */
void mw_diagnostics_forget_from (MwDiagnostics *diagnostics, guint64 line);

gboolean mw_diagnostics_have_errors (const MwDiagnostics *diagnostics);

/* As a compiler prints them: FILE:LINE:COLUMN: error: …, then the line with a caret under the fault. */
char *mw_diagnostics_to_string (const MwDiagnostics *diagnostics, const char *file_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDiagnostics, mw_diagnostics_free)
