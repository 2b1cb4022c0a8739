/* Showing text that came from a user. */
#pragma once

#include <glib.h>

/* What stands for a byte that is not UTF-8. */
#define MW_REPLACEMENT_CHARACTER 0xfffd

/* Whether @character leaves ink: not a space, control, direction override or the like. */
gboolean mw_text_is_visible (gunichar character);

/* Returns @text as UTF-8 that cannot steer a terminal or reorder a line: whatever is invisible, other
 * than a space, becomes U+FFFD. The number of characters is unchanged. @length may be -1. */
char *mw_text_make_safe (const char *text, gssize length);

/* Where a text is going. Each place takes all that those before it do. */
typedef enum
{
  MW_TEXT_FOR_SCREEN, /* what is visible, spaces, and the joiners that some scripts need */
  MW_TEXT_FOR_FILE,   /* all but controls, line breaks and direction overrides */
  MW_TEXT_FOR_JSON,   /* all UTF-8 */
} MwTextUse;

/* Returns a name, such as that of a file, with each byte that cannot be shown written as \xNN. Two names
 * that differ still do. */
char *mw_text_escape (const char *text, MwTextUse use);

/* Names a character in a message: “#” if it is visible, else its code point. */
char *mw_text_name_character (gunichar character);

/* The characters on a line of a terminal that @text takes up. */
int mw_text_get_width (const char *text);
