/* What a compiler or a program has said on its standard error. */
#pragma once

#include <glib.h>

/* The line of the UTF-8 @words that names an error, the first or the @last; NULL if there is none. */
char *mw_words_find_error (const char *words, gboolean last);

/* Whether they tell of an exception that nothing caught. */
gboolean mw_words_tell_of_crash (const char *words);
