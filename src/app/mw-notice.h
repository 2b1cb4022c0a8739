/* A bar with a message that does not block, and perhaps one button. */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_NOTICE (mw_notice_get_type ())
G_DECLARE_FINAL_TYPE (MwNotice, mw_notice, MW, NOTICE, GtkBox)

typedef struct
{
  const char *text;
  gboolean is_caution;
  gboolean stays;     /* the user cannot hide it */
  const char *button; /* its label, or NULL */
  const char *action;
} MwMessage;

/* A message without a text hides the bar. */
void mw_notice_show (MwNotice *self, const MwMessage *message);
void mw_notice_hide (MwNotice *self);
