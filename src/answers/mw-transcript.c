#include "answers/mw-transcript.h"

#include <string.h>

#define ESCAPE '\033'

struct MwTranscript
{
  MwSource *source;
  GPtrArray *lines; /* of MwLine, each followed by its text; those before `first` are spent */
  guint first;
  gboolean skips_empty_lines;
};

MwTranscript *
mw_transcript_new (MwSource *source, gboolean skips_empty_lines)
{
  MwTranscript *transcript = g_new (MwTranscript, 1);

  *transcript = (MwTranscript){ source, g_ptr_array_new_with_free_func (g_free), 0, skips_empty_lines };
  mw_source_split_long_lines (source);
  return transcript;
}

void
mw_transcript_free (MwTranscript *transcript)
{
  g_ptr_array_unref (transcript->lines);
  g_free (transcript);
}

/* Returns the end of the escape sequence at @at. */
static const char *
skip_escape (const char *at, const char *end)
{
  char kind = ++at < end ? *at : '\0';

  if (kind == ']')
    { /* a title, up to a bell or the next escape */
      while (at < end && *at != '\a' && *at != ESCAPE)
        at++;
      return at;
    }
  /* Parameters, then one final character. */
  for (at += kind == '['; at < end && *at >= ' ' && *at < (kind == '[' ? '@' : '0');)
    at++;
  return at + (at < end && g_ascii_isgraph (*at));
}

static MwLine *
copy_visible (const MwLine *line)
{
  MwLine *copy = g_malloc (sizeof *copy + line->length + 1);
  const char *end = line->text + line->length;
  char *text = (char *) (copy + 1);
  char *to = text;

  for (const char *at = line->text; at < end;)
    if ((signed char) *at >= ' ' || *at == '\t')
      *to++ = *at++;
    else if (*at == ESCAPE)
      at = skip_escape (at, end);
    else
      {
        gunichar character = g_utf8_get_char (at);

        if (!g_unichar_iscntrl (character) && !g_unichar_iszerowidth (character))
          to += g_unichar_to_utf8 (character, to);
        at = g_utf8_next_char (at);
      }
  while (to > text && g_ascii_isspace (to[-1]))
    to--;
  *to = '\0';
  *copy = (MwLine){ text, to - text, line->number };
  return copy;
}

const MwLine *
mw_transcript_peek (MwTranscript *transcript, guint ahead)
{
  MwLine line;

  while (transcript->first + ahead >= transcript->lines->len)
    {
      if (!mw_source_next (transcript->source, &line))
        return NULL;
      if (line.length > 0 || !transcript->skips_empty_lines)
        g_ptr_array_add (transcript->lines, copy_visible (&line));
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
