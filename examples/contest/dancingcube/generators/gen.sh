#!/bin/sh
exec cubec gen dance "$@"
