:- module(md5, [md5_hash/3]).

% MD5 digests. md5_hash/3 is in builtins/library/md5.py.
