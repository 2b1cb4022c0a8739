/* What the user changes about a table. Each change goes into its assignment, and what it touches is run
 * again. */
#pragma once

#include "model/results/mw-results.h"

/* @key is "mazes" or "mice". A new mouse comes first, so that it is compared with the one before. */
void mw_results_add_paths (MwResults *self, const char *key, const char *const *paths);
void mw_results_remove_path (MwResults *self, const char *key, const char *path);
/* Those that the assignment has, whether they are there or not. */
GStrv mw_results_list_paths (MwResults *self, const char *key);
gboolean mw_results_has_lost_mazes (MwResults *self);

typedef enum
{
  MW_FOR_THIS,         /* program, the one at the cursor */
  MW_FOR_THIS_AND_ALL, /* so that it gives up any value of its own */
  MW_FOR_ALL,          /* that have no value of their own */
} MwScope;

/* Gives the options of these @names the values that @typed has. */
void mw_results_set_options (MwResults *self, const MwTyped *typed, const char *const *names, MwScope scope);
/* The same for one option with one @value, which may be NULL. */
void mw_results_set_option (MwResults *self, const char *name, const char *value, MwScope scope);

/* Has all the mazes read with these @options. */
void mw_results_set_reading (MwResults *self, const MwReadOptions *options);

/* Keeps what the teacher has @said of the run at the cursor or, with @is_for_all_mazes, of all that
 * student's. Another maze keeps a comment of its own, unless that is the @outdated one, which may be NULL. */
void mw_results_say (MwResults *self, const MwSetVerdict *said, gboolean is_for_all_mazes,
                     const char *outdated);
