/* Options as they were typed: on the command line, in an assignment file, or in a dialog. Each is known by
 * its long name, such as "timeout", and its value is still text. mw-options.h works out what they mean. */
#pragma once

#include <glib.h>

/* The sets of options that a command can take. */
typedef enum
{
  MW_TAKES_READING = 1 << 0,
  MW_TAKES_SOLVER = 1 << 1,
  MW_TAKES_ORDER = 1 << 2,
  MW_TAKES_STYLE = 1 << 3,
  MW_TAKES_JSON = 1 << 4,
  MW_TAKES_CSV = 1 << 5,
  MW_TAKES_HEURISTIC = 1 << 6,
  MW_TAKES_TURNING = 1 << 7,
  MW_TAKES_JUDGING = 1 << 8, /* of answers */
  MW_TAKES_RUNNING = 1 << 9, /* of programs */
  MW_TAKES_CLASS = 1 << 10,
  MW_TAKES_MOUSE = 1 << 11,
} MwTakes;

#define MW_VERIFY_TAKES                                                                                      \
  (MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_ORDER | MW_TAKES_JUDGING              \
   | MW_TAKES_JSON | MW_TAKES_CSV)
#define MW_GRADE_TAKES (MW_VERIFY_TAKES | MW_TAKES_RUNNING | MW_TAKES_CLASS)
#define MW_MOUSE_TAKES (MW_TAKES_READING | MW_TAKES_RUNNING | MW_TAKES_MOUSE | MW_TAKES_JSON | MW_TAKES_CSV)

/* What an option's value is. With none of the first two, it is one text. */
typedef enum
{
  MW_VALUE_SWITCH = 1 << 0,
  MW_VALUE_LIST = 1 << 1,
  MW_VALUE_PATH = 1 << 2,
  MW_VALUE_OF_WHOLE = 1 << 3, /* it is about the whole job, and changes no run */
} MwValueKind;

typedef struct MwTyped MwTyped;

/* With no option given yet. */
MwTyped *mw_typed_new (MwTakes takes);
MwTyped *mw_typed_copy (const MwTyped *typed);
void mw_typed_free (MwTyped *typed);

MwTakes mw_typed_get_takes (const MwTyped *typed);

/* Has @context fill in @typed, which must outlive it. */
void mw_typed_add_to_context (MwTyped *typed, GOptionContext *context);

/* Returns FALSE if it takes no option of this @name. */
gboolean mw_typed_look_up (const MwTyped *typed, const char *name, MwValueKind *kind);

/* The first is for any kind. The others borrow the value, which is NULL if the option has not been given. */
gboolean mw_typed_has (const MwTyped *typed, const char *name);
const char *mw_typed_get (const MwTyped *typed, const char *name);
const char *const *mw_typed_get_list (const MwTyped *typed, const char *name);

/* The value of any kind, as mw_typed_set() takes it. */
GStrv mw_typed_dup_values (const MwTyped *typed, const char *name);

/* NULL or no @values takes the option back. A switch is turned on by "true". */
void mw_typed_set (MwTyped *typed, const char *name, const char *const *values);

/* The options that can change how one run turns out, as a text to compare with another such. */
char *mw_typed_to_string (const MwTyped *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTyped, mw_typed_free)
