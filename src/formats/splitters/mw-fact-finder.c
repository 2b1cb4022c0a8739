#include "formats/splitters/mw-fact-finder.h"

/* Of a file, in bytes. What it says of its maze does not come after more words than these. */
#define MAX_READ (1 << 17)

#define NAME "(?<name>\\p{L}[\\p{L}_]*)"
#define VALUE "(?<value>-?\\d{1,5}(?![\\w.]\\d)|'.'|\".\")"
#define IS                                                                                                      \
  "\\s*(?:(?:is|are|means|for|represents?|denotes?|indicates?|as|es|est|ist)\\s|[=:：]|[-=]+>?|表示|代表|" \
  "为)\\s*"

static const char *const patterns[] = {
  NAME "(?:\\s*[=:]\\s*|\\s+(?:(?:cells?\\s+)?are\\s+)?)[(\\[]?" VALUE
       "(?:\\s*[,x ]\\s*(?<second>\\d{1,5})\\b(?!" IS "\\p{L}))?(?!" IS "\\p{L})",
  "(?<![a-z0-9])(?<value>-?\\d{1,3}|'.'|\".\"|[#.*@%])s?" IS "(?:(?:an?|the|une?)\\s+)?" NAME,
};

struct MwFactFinder
{
  GRegex *regexes[G_N_ELEMENTS (patterns)]; /* compiled when they are first needed */
  gsize read;
};

MwFactFinder *
mw_fact_finder_new (void)
{
  return g_new0 (MwFactFinder, 1);
}

void
mw_fact_finder_free (MwFactFinder *finder)
{
  g_return_if_fail (finder != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    g_clear_pointer (&finder->regexes[i], g_regex_unref);
  g_free (finder);
}

static void
add_fact (GArray *facts, MwFact fact, const GMatchInfo *match, const char *part)
{
  int name, first, end;

  if (!g_match_info_fetch_named_pos (match, "name", &name, NULL)
      || !g_match_info_fetch_named_pos (match, part, &first, &end) || first < 0)
    return;
  fact.offset = first;
  fact.length = end - first;
  fact.symbol = mw_symbol_read (fact.line.text + first, end - first);
  fact.name = fact.group = fact.line.text + name;
  g_array_append_val (facts, fact);
}

void
mw_fact_finder_read (MwFactFinder *finder, const MwLine *line, gboolean is_comment, GArray *facts)
{
  g_return_if_fail (finder != NULL && line != NULL && facts != NULL);

  MwFact fact = { *line, .is_remark = is_comment };

  /* To C, this is no comment. */
  if (line->length > strlen ("#define") && strncmp (line->text, "#define", strlen ("#define")) == 0)
    fact.is_remark = FALSE;
  finder->read += line->length;
  for (gsize i = 0; i < G_N_ELEMENTS (patterns) && finder->read <= MAX_READ; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (finder->regexes[i] == NULL)
        finder->regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);
      for (g_regex_match_full (finder->regexes[i], line->text, (gssize) line->length, 0, 0, &match, NULL);
           g_match_info_matches (match); g_match_info_next (match, NULL))
        {
          add_fact (facts, fact, match, "value");
          add_fact (facts, fact, match, "second");
        }
    }
}
