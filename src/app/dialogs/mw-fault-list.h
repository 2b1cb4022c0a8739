/* The faults of a file, each with its line marked. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-document.h"

#define MW_TYPE_FAULT_LIST (mw_fault_list_get_type ())
G_DECLARE_FINAL_TYPE (MwFaultList, mw_fault_list, MW, FAULT_LIST, GtkBox)

GtkWidget *mw_fault_list_new (MwDocument *document);
MwDocument *mw_fault_list_get_document (MwFaultList *self);

/* "Line 3, column 5: …", as one sentence. */
char *mw_fault_describe (const MwDiagnostic *fault);
