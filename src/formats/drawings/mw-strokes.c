#include "formats/drawings/mw-strokes.h"

#define FIRST_STROKE 0x2500

/* A hexadecimal digit for the arms of each character of Unicode's block Box Drawing. */
static const char block[] = "AA55AA55AA556666"
                            "CCCC333399997777"
                            "7777DDDDDDDDEEEE"
                            "EEEEBBBBBBBBFFFF"
                            "FFFFFFFFFFFFAA55"
                            "A5666CCC33399977"
                            "7DDDEEEBBBFFF6C9"
                            "300081248124A5A5";

/* The character for each set of arms: light, heavy and double. */
static const char *const families[] = { " ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ║═╚║║╔╠═╝═╩╗╣╦╬" };

guint
mw_stroke_get_arms (gunichar character)
{
  if (character >= FIRST_STROKE && character < FIRST_STROKE + sizeof block - 1)
    return g_ascii_xdigit_value (block[character - FIRST_STROKE]);
  return character == '+'   ? MW_ARMS_ALL
         : character == '-' ? MW_ARMS_LEVEL
         : character == '|' ? MW_ARMS_UPRIGHT
                            : 0;
}

gunichar
mw_stroke_for_arms (guint arms, gunichar like)
{
  g_return_val_if_fail (arms <= MW_ARMS_ALL, 0);

  const char *family = families[0];

  for (gsize i = 1; i < G_N_ELEMENTS (families); i++)
    if (like != ' ' && g_utf8_strchr (families[i], -1, like) != NULL)
      family = families[i];
  return g_utf8_get_char (g_utf8_offset_to_pointer (family, arms));
}
