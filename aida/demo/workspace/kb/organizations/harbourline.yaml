# yaml-language-server: $schema=../schemas/organization.json
id: harbourline
type: organization
name: Harbourline Freight
