:- module(crypto, [crypto_data_hash/3, crypto_n_random_bytes/2, hex_bytes/2]).

% Digests and random bytes. They are in builtins/library/crypto.py.
