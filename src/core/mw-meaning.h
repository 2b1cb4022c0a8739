/* What a symbol in a file stands for. */
#pragma once

#include <glib.h>

typedef enum
{
  MW_MEANING_UNKNOWN,
  MW_MEANING_WALL,
  MW_MEANING_FLOOR,
  MW_MEANING_COST, /* floor that costs its own number to enter */
  MW_MEANING_START,
  MW_MEANING_GOAL,
  MW_N_MEANINGS
} MwMeaning;

static inline gboolean
mw_meaning_is_end (MwMeaning meaning)
{
  return meaning == MW_MEANING_START || meaning == MW_MEANING_GOAL;
}

/* The option that gives a symbol @meaning, or NULL if there is none. */
static inline const char *
mw_meaning_get_option (MwMeaning meaning)
{
  static const char *const options[MW_N_MEANINGS] = { NULL, "--wall", "--open", NULL, "--start", "--goal" };

  return options[meaning];
}
