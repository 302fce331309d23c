const namesIn = (list: string) => list.split(/\s+/);

// Libraries that shape how code is written, spelled as prose does. None is also an English word.
export const NODE_LIBRARIES =
  namesIn(`Zustand Redux MobX Jotai Recoil Pinia Vuex Prisma Drizzle TypeORM Sequelize Mongoose
  Knex Kysely Fastify Hono Koa Jest Vitest Cypress Axios Zod Formik Webpack Lodash`);
export const PYTHON_LIBRARIES = namesIn(
  'Django FastAPI Flask SQLAlchemy SQLModel Alembic Celery Pydantic Streamlit LangChain',
);

/** What prose calls a package whose name does not show it. */
export const PRODUCT_NAMES = new Map([
  ['tailwindcss', ['Tailwind']],
  ['@tanstack/react-query', ['TanStack Query', 'React Query']],
  ['@tanstack/react-router', ['TanStack Router']],
  ['react-router-dom', ['React Router']],
  ['@mui/material', ['MUI', 'Material UI']],
  ['@chakra-ui/react', ['Chakra UI']],
  ['@reduxjs/toolkit', ['Redux Toolkit']],
  ['antd', ['Ant Design']],
]);

/** Python's standard library. */
export const PYTHON_OWN_MODULES = new Set(
  namesIn(`abc argparse array ast asynchat asyncio asyncore atexit base64 bdb binascii bisect builtins bz2 cProfile
  calendar cgi cmath cmd code codecs codeop collections colorsys compileall concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest
  email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
  getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib imghdr imp importlib inspect
  io ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math mimetypes mmap
  modulefinder msvcrt multiprocessing netrc ntpath numbers operator optparse os pathlib pdb pickle pipes pkgutil
  platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pydoc queue quopri random re
  readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd
  smtplib socket socketserver sqlite3 ssl stat statistics string stringprep struct subprocess symtable sys
  sysconfig syslog tarfile telnetlib tempfile termios textwrap threading time timeit tkinter token tokenize
  tomllib trace traceback tracemalloc tty turtle types typing unicodedata unittest urllib uuid venv warnings wave
  weakref webbrowser winreg winsound wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo annotationlib
  compression`),
);
