/* What a compiler or a program has said on its standard error. Those words must be UTF-8. */
#pragma once

#include "programs/mw-process.h"

/* The line that best says why a build failed, or NULL. */
char *mw_words_find_build_error (const char *words);

/* If @process, a build or a run that said @words, failed for want of something that its author had: what that
 * is and how to supply it, translated. Else NULL. */
char *mw_words_find_remedy (const MwProcess *process, const char *words);

/* Whether they tell of an exception that nothing caught. */
gboolean mw_words_tell_of_crash (const char *words);

/* The message of that exception, if it is of a kind that programs throw on purpose; else NULL. */
char *mw_words_find_thrown_message (const char *words);

/* The first line of a program's output, from 1, that asks for "y/n"; or 0. */
guint64 mw_words_find_yes_or_no (const char *text, gsize size);

/* Whether that came from asking for more input than there was. */
gboolean mw_words_tell_of_question (const char *words);

/* Whether it came from text that was not the number that the program expected. */
gboolean mw_words_tell_of_format (const char *words);

/* Why @process, which said @words, did not succeed; translated. */
char *mw_words_describe_failure (const MwProcess *process, const char *words);
