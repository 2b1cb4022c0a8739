/* A table of programs against mazes, as an assignment and the files stood at one moment. After any change, a
 * new one is made. What differs between a class and mice is behind its MwSheetKind.
 *
 * It is made on any one thread, and then belongs to the main thread. Others may still read what never
 * changes, which is all but its results and `is_missing`. It is counted by reference. */
#pragma once

#include "classes/mw-class.h"
#include "mice/mw-race.h"
#include "model/mw-review.h"

typedef struct MwSheet MwSheet;

typedef enum
{
  MW_TONE_PLAIN,
  MW_TONE_WAITING, /* for its run */
  MW_TONE_GOOD,
  MW_TONE_BAD,
  MW_TONE_LOOK, /* it needs a look */
} MwTone;

typedef struct
{
  char text[64]; /* translated */
  MwTone tone;
  double order;     /* to sort by */
  gboolean is_stop; /* the keys that go from run to run stop here */
} MwSheetCell;

/* The run that a cell stands for. It borrows all from the sheet. */
typedef struct
{
  guint program;
  guint slot;       /* its place among the keys */
  const char *name; /* of the program */
  const char *path;
  const MwOptions *options;
  const char *maze_name;
  const MwInput *input; /* NULL if there is no such run */
  guint maze;           /* of that file */
  MwPosition cell;      /* its own, where several stand for it */
} MwSheetRun;

/* Something that was said about a file while the sheet was made. */
typedef struct
{
  char *path;
  char *message;
  gboolean is_error;    /* so the file has been left out */
  gboolean is_question; /* it is a maze that can be read in several ways */
} MwSheetNote;

/* Is given each run on the thread that has made it. */
typedef struct
{
  gboolean (*keep) (guint slot, GVariant *summary, GVariant *details, gpointer data, GError **error);
  gpointer data;
} MwKeeper;

typedef struct
{
  MwTakes takes;
  const char *summary_type; /* of its GVariants */
  const char *details_type;

  /* Sets up the programs and the mazes, and fills in the titles and the keys. */
  gboolean (*plan) (MwSheet *sheet, const MwReporter *reporter, GError **error);
  gboolean (*run) (const MwSheet *sheet, MwBatchPart part, const MwKeeper *keeper, const MwProgress *progress,
                   GError **error);
  /* A NULL @summary takes the run away again. */
  void (*take) (MwSheet *sheet, guint slot, GVariant *summary);

  MwSheetCell (*get_cell) (const MwSheet *sheet, MwPosition at);
  MwSheetRun (*find_run) (const MwSheet *sheet, MwPosition at);
  /* These two give translated sentences: of the run at a cell, which has been made, and of the whole. */
  char *(*describe_run) (const MwSheet *sheet, MwPosition at);
  char *(*sum_up) (const MwSheet *sheet);

  gboolean (*fill_review) (MwReview *review, GVariant *summary, GVariant *details, GError **error);
  void (*write_csv) (const MwSheet *sheet, FILE *stream);
} MwSheetKind;

struct MwSheet
{
  const MwSheetKind *kind;
  MwAssignment *assignment;
  MwTyped *typed;
  const MwOptions *options; /* that all its programs have in common */
  const GPtrArray *inputs;  /* likewise */
  MwClass *class;           /* one of these two is NULL */
  MwRace *race;
  GArray *notes; /* of MwSheetNote */

  /* What is shown. All titles are safe to show, and the first column has those of the rows. */
  GPtrArray *rows;
  GPtrArray *columns;
  GPtrArray *maze_names; /* in full, and borrowed */

  /* What is run: each program has the same number of slots. */
  guint n_programs;
  GPtrArray *keys;    /* for each slot, into the store; NULL where there is nothing to run */
  GArray *is_missing; /* a gboolean for each */
  guint n_missing;
  char *store;
  GHashTable *checksums; /* of the files that it has read, by their paths */
};

/* Reads the assignment at @path, which need not exist, on top of the options in @typed. The sheet has the
 * runs that the store has. */
MwSheet *mw_sheet_new (const MwSheetKind *kind, const char *path, const MwTyped *typed,
                       const MwProgress *progress, GError **error);
MwSheet *mw_sheet_ref (MwSheet *sheet);
void mw_sheet_unref (MwSheet *sheet);

/* Puts a run in its place. */
void mw_sheet_take (MwSheet *sheet, guint slot, GVariant *summary);

/* Has the runs of one @program, or with G_MAXUINT of all, made again. */
void mw_sheet_forget (MwSheet *sheet, guint program);

static inline gboolean
mw_sheet_is_missing (const MwSheet *sheet, guint slot)
{
  return g_array_index (sheet->is_missing, gboolean, slot);
}

static inline gboolean
mw_sheet_has_run (const MwSheet *sheet, MwSheetRun run)
{
  return run.input != NULL && !mw_sheet_is_missing (sheet, run.slot);
}

static inline gboolean
mw_sheet_has_cell (const MwSheet *sheet, MwPosition at)
{
  return sheet != NULL && sheet->keys->len > 0 && (guint) at.row < sheet->rows->len
         && (guint) at.column < sheet->columns->len;
}

gboolean mw_sheet_needs_look (const MwSheet *sheet, int row);

/* Whether the way from one fault to the next, which began at @from, ends @at this cell. A program that fails
 * in the same way in twenty mazes is worth one stop. */
gboolean mw_sheet_is_worth_a_stop (const MwSheet *sheet, MwPosition at, MwPosition from,
                                   gboolean wants_looks);

/* The first question, or else the first error, or else the first note; or NULL. */
const MwSheetNote *mw_sheet_get_main_note (const MwSheet *sheet);
/* Translated, and safe to show. */
char *mw_sheet_note_describe (const MwSheetNote *note);

/* "ann · small.txt", safe to show. */
char *mw_sheet_name_run (const MwSheet *sheet, MwPosition at);

/* Whether the file at @path is no longer what the sheet has read. */
gboolean mw_sheet_is_outdated (const MwSheet *sheet, const char *path);

/* The rest is for the kinds, as they plan. The first gives what all keys of one program have in common. */
char *mw_sheet_identify_program (MwSheet *sheet, const char *path, const char *fingerprint,
                                 const MwTyped *typed);
const char *mw_sheet_identify_file (MwSheet *sheet, const char *path);

/* Appends to @titles the shortest ends of the @paths that tell them apart. */
void mw_sheet_add_short_titles (GPtrArray *titles, const GPtrArray *paths);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSheet, mw_sheet_unref)
