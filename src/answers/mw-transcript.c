#include "answers/mw-transcript.h"

#include <stdlib.h>
#include <string.h>

#define ESCAPE '\033'

/* What the escapes so far have set. 0 is the default of each. */
typedef struct
{
  guint foreground;
  guint background;
  guint effects; /* bit n is set by the code n: bold, underlined, reversed and so on */
} Pen;

struct MwTranscript
{
  MwSource *source;
  GPtrArray *lines; /* of MwShownLine, each followed by its text; those before `first` are spent */
  guint first;
  Pen pen;
};

MwTranscript *
mw_transcript_new (MwSource *source)
{
  MwTranscript *transcript = g_new (MwTranscript, 1);

  *transcript = (MwTranscript){ source, g_ptr_array_new_with_free_func (g_free) };
  mw_source_split_long_lines (source);
  return transcript;
}

void
mw_transcript_free (MwTranscript *transcript)
{
  g_ptr_array_unref (transcript->lines);
  g_free (transcript);
}

/* Reads the number at *@at, which may be missing, and the sign after it. */
static guint
read_code (const char **at)
{
  guint code = 0;

  for (; g_ascii_isdigit (**at); ++*at)
    code = code * 10 + (**at - '0');
  *at += **at != 'm';
  return code;
}

/* Follows the codes of "ESC [ … m", from @at to that letter. */
static void
set_pen (Pen *pen, const char *at)
{
  do
    {
      guint code = read_code (&at), colour = code;

      if (code == 38 || code == 48)
        for (int n = read_code (&at) == 2 ? 3 : 1; n > 0; n--)
          colour = colour * 37 + read_code (&at);
      if (code == 0)
        *pen = (Pen){ 0 };
      else if (code < 10)
        pen->effects |= 1u << code;
      else if (code == 22) /* ends both bold and faint */
        pen->effects &= ~(1u << 1 | 1u << 2);
      else if (code < 30)
        pen->effects &= ~(1u << (code % 10));
      else if (code / 10 == 3 || code / 10 == 9)
        pen->foreground = code == 39 ? 0 : colour;
      else
        pen->background = code == 49 ? 0 : colour;
    }
  while (*at != 'm');
}

static MwHue
get_hue (const Pen *pen)
{
  guint hash = pen->foreground + pen->background * 11 + pen->effects * 23;

  return hash == 0
             ? 0
             : (hash % 127 + 1) | (pen->background != 0 || pen->effects >> 7 & 1 ? MW_HUE_BACKGROUND : 0);
}

/* Returns the end of the escape sequence at @at. */
static const char *
follow_escape (Pen *pen, const char *at, const char *end)
{
  const char *begin = ++at;
  char kind = at < end ? *at : '\0';

  if (kind == ']')
    { /* a title, up to a bell or the next escape */
      while (at < end && *at != '\a' && *at != ESCAPE)
        at++;
      return at;
    }
  /* Parameters, then one final character. */
  for (at += kind == '['; at < end && *at >= ' ' && *at < (kind == '[' ? '@' : '0');)
    at++;
  if (kind == '[' && at < end && *at == 'm')
    set_pen (pen, begin + 1);
  return at + (at < end && g_ascii_isgraph (*at));
}

static MwShownLine *
show (Pen *pen, const MwLine *line)
{
  MwHue hue = get_hue (pen);
  gboolean has_hues = hue != 0 || memchr (line->text, ESCAPE, line->length) != NULL;
  MwShownLine *shown = g_malloc (sizeof *shown + (1 + has_hues) * (line->length + 1));
  const char *end = line->text + line->length;
  char *text = (char *) (shown + 1);
  MwHue *hues = has_hues ? (MwHue *) text + line->length + 1 : NULL;
  gsize length = 0;

  for (const char *at = line->text; at < end;)
    {
      const char *from = at;

      while (at < end && ((signed char) *at >= ' ' || *at == '\t'))
        at++;
      if (at == from && *at == ESCAPE)
        {
          from = at = follow_escape (pen, at, end);
          hue = get_hue (pen);
        }
      else if (at == from)
        {
          gunichar character = g_utf8_get_char (at);

          at = g_utf8_next_char (at);
          from = g_unichar_iscntrl (character) || g_unichar_iszerowidth (character) ? at : from;
        }
      memcpy (text + length, from, at - from);
      if (has_hues)
        memset (hues + length, hue, at - from);
      length += at - from;
    }
  while (length > 0 && g_ascii_isspace (text[length - 1])
         && !(has_hues && hues[length - 1] & MW_HUE_BACKGROUND))
    length--;
  text[length] = '\0';
  *shown = (MwShownLine){ { text, length, line->number }, hues };
  return shown;
}

const MwShownLine *
mw_transcript_peek (MwTranscript *transcript, guint ahead)
{
  MwLine line;

  while (transcript->first + ahead >= transcript->lines->len)
    {
      if (!mw_source_next (transcript->source, &line))
        return NULL;
      g_ptr_array_add (transcript->lines, show (&transcript->pen, &line));
    }
  return transcript->lines->pdata[transcript->first + ahead];
}

void
mw_transcript_drop (MwTranscript *transcript, guint count)
{
  transcript->first += count;
  if (2 * transcript->first >= transcript->lines->len)
    {
      g_ptr_array_remove_range (transcript->lines, 0, transcript->first);
      transcript->first = 0;
    }
}
