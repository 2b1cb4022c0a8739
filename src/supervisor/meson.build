channel_sources = files('mw-channel.c')
supervisor_sources = files('mw-filter.c', 'mw-main.c', 'mw-usage.c') + channel_sources
