/* The user's own commands, which are code for the shell. Names never become part of that code. */
#pragma once

#include <glib.h>

/* The words that carry out @command. In it, {file} stands for @main_path, {program} for the words of @usual,
 * and {maze} for the words that the caller adds. With @takes_maze, those come at the end if it has no place
 * for them. @main_path and @usual may be NULL. */
GStrv mw_shell_make_words (const char *command, const char *main_path, GStrv usual, gboolean takes_maze);
