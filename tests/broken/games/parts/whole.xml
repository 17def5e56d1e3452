<game />
