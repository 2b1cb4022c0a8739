#include "answers/mw-listing.h"

#include "core/mw-text.h"

#define LINES_AROUND 25
#define LONGEST_EXCERPTED 2000

MwListing *
mw_listing_new (void)
{
  MwListing *listing = g_new (MwListing, 1);

  *listing = (MwListing){ g_array_new (FALSE, FALSE, sizeof (MwListedLine)), g_string_chunk_new (1 << 16) };
  return listing;
}

void
mw_listing_free (MwListing *listing)
{
  g_array_unref (listing->lines);
  g_string_chunk_free (listing->texts);
  g_free (listing);
}

void
mw_listing_add (MwListing *listing, const MwLine *line, MwEventType type)
{
  listing->size += line->length + sizeof (MwListedLine);
  if (listing->size > MW_MAX_LISTED)
    return;

  g_autofree char *safe = mw_text_make_safe (line->text, (gssize) line->length);
  MwListedLine listed = { g_string_chunk_insert (listing->texts, safe), (guint32) line->number, type };
  g_array_append_val (listing->lines, listed);
}

guint
mw_listing_find (const MwListing *listing, guint64 number)
{
  guint low = 0, high = listing->lines->len;

  while (low < high)
    if (g_array_index (listing->lines, MwListedLine, (low + high) / 2).number < number)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

void
mw_listing_add_errors (MwListing *listing, const char *words)
{
  g_auto (GStrv) lines = g_strsplit (words, "\n", -1);
  guint64 number = listing->lines->len > 0
                       ? g_array_index (listing->lines, MwListedLine, listing->lines->len - 1).number
                       : 0;

  for (char **line = lines; *line != NULL && (**line != '\0' || line[1] != NULL); line++)
    mw_listing_add (listing, &(MwLine){ *line, strlen (g_strchomp (*line)), ++number }, MW_EVENT_ERROR);
}

char *
mw_listing_excerpt (const MwListing *listing, guint64 number)
{
  GString *text = g_string_new (NULL);
  guint middle = MAX (mw_listing_find (listing, number), LINES_AROUND), count = listing->lines->len;

  for (guint i = middle - LINES_AROUND; i < count; i++)
    {
      if (i == middle + LINES_AROUND && i + LINES_AROUND < count)
        {
          g_string_append (text, "      …\n");
          i = count - LINES_AROUND;
        }

      const MwListedLine *line = &g_array_index (listing->lines, MwListedLine, i);
      g_autofree char *shown =
          g_utf8_substring (line->text, 0, MIN (g_utf8_strlen (line->text, -1), LONGEST_EXCERPTED));
      g_string_append_printf (text, "%c%4u  %s\n", line->number == number ? '>' : ' ', line->number, shown);
    }
  return g_string_free (text, FALSE);
}

void
mw_listing_count (MwListing *listing, const MwAnswer *answer)
{
  MwAnswerKind kind = answer->finding.kind;
  MwEventType type = kind <= MW_KIND_PICTURE ? MW_EVENT_PICTURE
                     : kind == MW_KIND_CELLS ? MW_EVENT_CELL
                                             : MW_EVENT_DIRECTION;
  guint end = mw_listing_find (listing, answer->last_line + 1);

  for (guint i = mw_listing_find (listing, answer->first_line); i < end; i++)
    g_array_index (listing->lines, MwListedLine, i).is_counted |=
        g_array_index (listing->lines, MwListedLine, i).type == type;
}

const char *
mw_listed_line_get_label (const MwListedLine *line)
{
  static const char *const labels[] = {
    "other", "heading", "claim", "direction", "cell", "picture", "error"
  };

  if (line->is_counted || line->type < MW_EVENT_DIRECTION || line->type == MW_EVENT_ERROR)
    return labels[line->type];
  return line->type == MW_EVENT_PICTURE ? "echo" : "log";
}
