#!/bin/sh
exec cubec run
